<a:theme {{template "namespaces"}} name="hanoi-render">
  <a:themeElements>
    <a:clrScheme name="hanoi-render">
      <a:dk1><a:srgbClr val="000000"/></a:dk1>
      <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
      <a:dk2><a:srgbClr val="404040"/></a:dk2>
      <a:lt2><a:srgbClr val="E8E8E8"/></a:lt2>
      <a:accent1><a:srgbClr val="0072B2"/></a:accent1>
      <a:accent2><a:srgbClr val="E69F00"/></a:accent2>
      <a:accent3><a:srgbClr val="009E73"/></a:accent3>
      <a:accent4><a:srgbClr val="D55E00"/></a:accent4>
      <a:accent5><a:srgbClr val="56B4E9"/></a:accent5>
      <a:accent6><a:srgbClr val="CC79A7"/></a:accent6>
      <a:hlink><a:srgbClr val="0072B2"/></a:hlink>
      <a:folHlink><a:srgbClr val="CC79A7"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="hanoi-render">
      <a:majorFont>{{template "fonts" .TitleFormat.Style.Font}}</a:majorFont>
      <a:minorFont>{{template "fonts" .TitleFormat.Style.Font}}</a:minorFont>
    </a:fontScheme>
    {{/* PowerPoint wants three styles of each kind. */}}
    <a:fmtScheme name="hanoi-render">
      <a:fillStyleLst>{{range 3}}{{template "plain fill"}}{{end}}</a:fillStyleLst>
      <a:lnStyleLst>{{range 3}}<a:ln w="12700">{{template "plain fill"}}</a:ln>{{end}}</a:lnStyleLst>
      <a:effectStyleLst>{{range 3}}<a:effectStyle><a:effectLst/></a:effectStyle>{{end}}</a:effectStyleLst>
      <a:bgFillStyleLst>{{range 3}}{{template "plain fill"}}{{end}}</a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>

{{define "plain fill"}}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{{end}}

{{define "fonts"}}
  <a:latin typeface="{{text .Family}}"/>
  <a:ea typeface="{{text .EastAsian}}"/>
  <a:cs typeface="{{text .Family}}"/>
  {{if not .EastAsian}}
    <a:font script="Jpan" typeface="Yu Gothic"/>
    <a:font script="Hang" typeface="Malgun Gothic"/>
    <a:font script="Hans" typeface="Microsoft YaHei"/>
    <a:font script="Hant" typeface="Microsoft JhengHei"/>
  {{end}}
{{end}}
