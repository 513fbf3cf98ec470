<p:presentation {{template "namespaces"}}{{if .Words.RightToLeft}} rtl="1"{{end}}>
  <p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>
  <p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst>
  <p:sldIdLst>
    {{range .Slides}}<p:sldId id="{{.ID}}" r:id="rId{{.ID}}"/>{{end}}
  </p:sldIdLst>
  <p:sldSz cx="{{.Size.X}}" cy="{{.Size.Y}}"/>
  <p:notesSz cx="6858000" cy="9144000"/>
  <p:defaultTextStyle>
    <a:defPPr><a:defRPr lang="{{.Language}}"/></a:defPPr>
    <a:lvl1pPr><a:defRPr sz="1800">{{template "theme text"}}</a:defRPr></a:lvl1pPr>
  </p:defaultTextStyle>
</p:presentation>
