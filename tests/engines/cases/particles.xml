<?xml version="1.0" encoding="UTF-8"?>
<!-- Particles that leave nothing to chance, so that any engine must put them in the same place. -->
<scene background="#21142e">
  <bounds minx="0" miny="0" maxx="240" maxy="96"/>
  <layer name="Particles">
    <emitter file="scenery/crystal.png" x="16" y="32" burst="1" lifetime="1" speed="32" angle="0"/>
    <emitter file="scenery/crystal.png" x="96" y="16" burst="1" lifetime="1" speed="64" angle="90" spin="160"/>
    <emitter file="scenery/crystal.png" x="160" y="48" burst="1" lifetime="1.125" startscale="1" endscale="3"
             startcolor="#ffffff" endcolor="#ff004080" blend="additive"/>
    <emitter file="items/gem.ani" x="220" y="48" burst="1" lifetime="2"/>
  </layer>
</scene>
