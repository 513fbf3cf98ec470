<p:notesMaster {{template "namespaces"}}>
  <p:cSld>
    <p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>
    <p:spTree>
      {{template "root group"}}
      <p:sp>
        {{template "slide image placeholder"}}
        <p:spPr><a:xfrm>{{template "box" .NotesImageBox}}</a:xfrm>{{template "rectangle"}}<a:noFill/></p:spPr>
      </p:sp>
      <p:sp>
        {{template "notes placeholder"}}
        <p:spPr>
          <a:xfrm><a:off x="685800" y="4572000"/><a:ext cx="5486400" cy="3886200"/></a:xfrm>
          {{template "rectangle"}}
        </p:spPr>
        <p:txBody><a:bodyPr/><a:lstStyle/>{{template "empty paragraph" .}}</p:txBody>
      </p:sp>
    </p:spTree>
  </p:cSld>
  {{template "color map" false}}
  <p:notesStyle><a:lvl1pPr><a:defRPr sz="1200">{{template "theme text"}}</a:defRPr></a:lvl1pPr></p:notesStyle>
</p:notesMaster>
