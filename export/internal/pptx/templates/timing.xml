{{/* Nested as PowerPoint nests effects that start "With Previous" before any click. */}}
<p:timing>
  <p:tnLst><p:par><p:cTn id="1" dur="indefinite" restart="never" nodeType="tmRoot"><p:childTnLst>
    <p:seq concurrent="1" nextAc="seek">
      <p:cTn id="2" dur="indefinite" nodeType="mainSeq"><p:childTnLst>
        <p:par><p:cTn id="3" fill="hold">
          <p:stCondLst>
            <p:cond delay="indefinite"/>
            <p:cond evt="onBegin" delay="0"><p:tn val="2"/></p:cond>
          </p:stCondLst>
          <p:childTnLst><p:par><p:cTn id="4" fill="hold">
            <p:stCondLst><p:cond delay="0"/></p:stCondLst>
            <p:childTnLst>
              {{range .Motions}}
                {{$target := .Target}}
                <p:par>
                  <p:cTn id="{{$.NewNodeID}}" presetID="1" presetClass="entr" presetSubtype="0"
                    fill="hold"{{if not $target.Members}} grpId="0"{{end}} nodeType="withEffect">
                    <p:stCondLst><p:cond delay="{{.Entrance}}"/></p:stCondLst>
                    <p:childTnLst>
                      <p:set>
                        <p:cBhvr>
                          <p:cTn id="{{$.NewNodeID}}" dur="1" fill="hold"><p:stCondLst><p:cond delay="0"/></p:stCondLst></p:cTn>
                          <p:tgtEl><p:spTgt spid="{{$target.ID}}"/></p:tgtEl>
                          <p:attrNameLst><p:attrName>style.visibility</p:attrName></p:attrNameLst>
                        </p:cBhvr>
                        <p:to><p:strVal val="visible"/></p:to>
                      </p:set>
                    </p:childTnLst>
                  </p:cTn>
                </p:par>
                {{range .Legs}}
                  <p:par>
                    <p:cTn id="{{$.NewNodeID}}" presetID="0" presetClass="path" presetSubtype="0"
                      accel="{{.Smoothing}}" decel="{{.Smoothing}}"
                      fill="hold"{{if not $target.Members}} grpId="{{.Number}}"{{end}} nodeType="withEffect">
                      <p:stCondLst><p:cond delay="{{.Delay}}"/></p:stCondLst>
                      <p:childTnLst>
                        <p:animMotion origin="layout" path="{{printf "M %.5f %.5f L %.5f %.5f E" .From.X .From.Y .To.X .To.Y}}"
                          pathEditMode="relative" ptsTypes="AA">
                          <p:cBhvr>
                            <p:cTn id="{{$.NewNodeID}}" dur="{{.Duration}}" fill="hold"/>
                            <p:tgtEl><p:spTgt spid="{{$target.ID}}"/></p:tgtEl>
                            <p:attrNameLst><p:attrName>ppt_x</p:attrName><p:attrName>ppt_y</p:attrName></p:attrNameLst>
                          </p:cBhvr>
                        </p:animMotion>
                      </p:childTnLst>
                    </p:cTn>
                  </p:par>
                {{end}}
              {{end}}
            </p:childTnLst>
          </p:cTn></p:par></p:childTnLst>
        </p:cTn></p:par>
      </p:childTnLst></p:cTn>
      <p:prevCondLst><p:cond evt="onPrev" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond></p:prevCondLst>
      <p:nextCondLst><p:cond evt="onNext" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond></p:nextCondLst>
    </p:seq>
  </p:childTnLst></p:cTn></p:par></p:tnLst>
  {{with .Builds}}<p:bldLst>{{range .}}<p:bldP spid="{{.ShapeID}}" grpId="{{.Number}}" animBg="1"/>{{end}}</p:bldLst>{{end}}
</p:timing>
