<scene>
  <layer name="Actors">
    <text name="Sign" font="letters.png" x="3" y="4" width="40" align="right">BADGE</text>
    <gameobject name="Lift" solid="1" oneway="1" carries="1">
      <rectangle minx="0" miny="0" maxx="16" maxy="4"/>
      <property name="hum" type="file" value="step.wav"/>
    </gameobject>
  </layer>
</scene>
