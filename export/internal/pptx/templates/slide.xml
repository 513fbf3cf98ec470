<p:sld {{template "namespaces"}}>
  <p:cSld>
    {{if .Background.A}}{{template "background" .Background}}{{end}}
    <p:spTree>
      {{template "root group"}}
      {{template "objects" .Tint}}
      {{template "title" .}}
      {{template "objects" .Objects}}
    </p:spTree>
  </p:cSld>
  <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
  {{if .Motions}}{{template "timing.xml" .}}{{end}}
</p:sld>

{{define "objects"}}
  {{range .}}
    {{if .Members}}{{template "group" .}}{{else if .Text}}{{template "text box" .}}{{else}}{{template "shape" .}}{{end}}
  {{end}}
{{end}}

{{define "identity"}}
  <p:cNvPr id="{{.ID}}" name="{{text .Name}}"{{with .Description}} descr="{{text .}}"{{end}}>
    {{if .Decorative}}
      <a:extLst>
        <a:ext uri="{C183D7F6-B498-43B3-948B-1728B52AA6E4}">
          <adec:decorative xmlns:adec="http://schemas.microsoft.com/office/drawing/2017/decorative" val="1"/>
        </a:ext>
      </a:extLst>
    {{end}}
  </p:cNvPr>
{{end}}

{{define "group"}}
  <p:grpSp>
    <p:nvGrpSpPr>{{template "identity" .}}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>
    <p:grpSpPr>
      <a:xfrm>
        {{template "box" .Box}}
        <a:chOff x="{{.Box.Min.X}}" y="{{.Box.Min.Y}}"/><a:chExt cx="{{.Box.Dx}}" cy="{{.Box.Dy}}"/>
      </a:xfrm>
    </p:grpSpPr>
    {{template "objects" .Members}}
  </p:grpSp>
{{end}}

{{define "shape"}}
  <p:sp>
    <p:nvSpPr>{{template "identity" .}}<p:cNvSpPr/><p:nvPr/></p:nvSpPr>
    <p:spPr>
      <a:xfrm>{{template "box" .Box}}</a:xfrm>
      <a:custGeom>
        <a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="l" t="t" r="r" b="b"/>
        <a:pathLst>{{.Layer.Paths}}</a:pathLst>
      </a:custGeom>
      {{template "fill" .Layer.Fill}}
      <a:ln><a:noFill/></a:ln>
    </p:spPr>
    {{/* PowerPoint gives every shape a body, even with no text. */}}
    <p:txBody><a:bodyPr/><a:lstStyle/><a:p/></p:txBody>
  </p:sp>
{{end}}
