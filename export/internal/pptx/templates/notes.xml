<p:notes {{template "namespaces"}}>
  <p:cSld>
    <p:spTree>
      {{template "root group"}}
      <p:sp>{{template "slide image placeholder"}}<p:spPr/></p:sp>
      <p:sp>
        {{template "notes placeholder"}}
        <p:spPr/>
        <p:txBody>
          <a:bodyPr/>
          <a:lstStyle/>
          <a:p>
            {{if .Words.RightToLeft}}<a:pPr algn="r" rtl="1"/>{{end}}
            {{range pieces .Description}}<a:r><a:rPr lang="{{$.Language}}" sz="1200"/><a:t>{{text .}}</a:t></a:r>{{end}}
          </a:p>
        </p:txBody>
      </p:sp>
    </p:spTree>
  </p:cSld>
  <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:notes>
