<p:sldMaster {{template "namespaces"}}>
  <p:cSld>
    {{template "background" .MasterColor}}
    <p:spTree>
      {{template "root group"}}
      <p:sp>
        {{template "title placeholder"}}
        <p:spPr><a:xfrm>{{template "box" .TitleFormat.Box}}</a:xfrm>{{template "rectangle"}}</p:spPr>
        <p:txBody>{{template "title body" .TitleFormat}}<a:lstStyle/>{{template "empty paragraph" .}}</p:txBody>
      </p:sp>
    </p:spTree>
  </p:cSld>
  {{template "color map" .Dark}}
  <p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>
  <p:txStyles>
    <p:titleStyle>
      {{with .TitleFormat.Style}}
        <a:lvl1pPr algn="ctr">
          <a:lnSpc><a:spcPct val="100000"/></a:lnSpc>
          <a:defRPr sz="{{.Size}}" {{template "face" .Font}}>{{template "fill" .Color}}{{template "theme font" "mj"}}</a:defRPr>
        </a:lvl1pPr>
      {{end}}
    </p:titleStyle>
    <p:bodyStyle><a:lvl1pPr><a:defRPr sz="2400">{{template "theme text"}}</a:defRPr></a:lvl1pPr></p:bodyStyle>
    <p:otherStyle><a:lvl1pPr><a:defRPr sz="1800">{{template "theme text"}}</a:defRPr></a:lvl1pPr></p:otherStyle>
  </p:txStyles>
</p:sldMaster>
