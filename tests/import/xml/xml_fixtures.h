// An animation and a scene that between them use every element and attribute, and the files that they name.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "import/image/encode_png.h"
#include "import/xml/import_xml.h"
#include "support/memory_import.h"

namespace assetc::test {

inline const std::string full_animation = R"(<animation name="Hero">
  <property name="author" type="string" value="me"/>
  <sprite name="walk" numofframes="5" fps="20" loop="pingpong" repeat="3" file="a.png">
    <aabb minx="1" miny="2" maxx="3" maxy="4"/> <pivot at="bottom"/>
    <hitbox name="body" minx="0" miny="0" maxx="4" maxy="4"/> <point name="eye" x="1" y="2"/>
    <circle x="2" y="3" radius="4"/> <polygon points="0,0 0,4 4,4"/>
    <property name="loud" type="bool" value="1"/>
    <frame cells="2-0, 5"/>
    <frame name="hit" file="b.png" ms="30" sound="hit.wav">
      <aabb minx="0" miny="0" maxx="8" maxy="8"/> <pivot x="1" y="7"/>
      <hitbox name="body" minx="1" miny="1" maxx="2" maxy="2"/> <hitbox name="fist" minx="5" miny="1" maxx="9" maxy="2"/>
      <point name="hand" x="6" y="2"/> <circle x="1" y="1" radius="1"/> <polygon points="0,0 2,0 2,2 0,2"/>
    </frame>
  </sprite>
  <sprite name="fall" loop="0" colorkey="#ff00ff">
    <frame file="a.png" x="2" y="1" width="4" height="3" count="2"/>
    <frame file="a.png" x="2" y="1" width="4" height="3" colorkey="#000"/>
  </sprite>
</animation>)";

inline const std::string full_scene =
    R"(<scene name="All" type="level" layers="2" background="#102030" layerscollide="1">
  <bounds minx="0" miny="0" maxx="640" maxy="360"/> <parallaxorigin x="5" y="6" at="center"/>
  <camera x="1" y="2" zoom="2" rotation="3" follow="7" followx="4" followy="5" lag="0.5"
          deadwidth="6" deadheight="7" bounded="0">
    <bounds minx="1" miny="2" maxx="30" maxy="40"/>
  </camera>
  <property name="spawn" type="record"><property name="who" type="object" value="7"/></property>
  <tileset name="Rock" file="a.png" tilewidth="4" tileheight="3" margin="1" spacing="1" colorkey="#ff00ff">
    <property name="hard" value="very"/>
    <tile id="9" file="b.png" symbol="#" type="wall" solid="1" oneway="1" sensor="0" category="2" collideswith="3">
      <frame tile="2" ms="50"/> <property name="damage" type="int" value="2"/>
      <rectangle minx="0" miny="0" maxx="4" maxy="1"/> <circle x="2" y="2" radius="1"/>
      <polygon points="0,3 4,0 4,3"/> <polyline points="0,0 4,3"/>
    </tile>
  </tileset>
  <layer id="4" name="Back" type="decor" visible="0" collision="0" parallax="0.5" parallaxx="0.25" parallaxy="0.75"
         x="8" y="9" tint="#ff8000" opacity="0.5" blend="multiply" order="y">
    <camera x="3"/> <property name="wind" type="float" value="1.5"/>
    <walkmask file="grey.png" x="1" y="2"/> <depthmap file="grey.png" x="3" y="4"/>
    <tiles tileset="Rock" solid="1" oneway="0" sensor="1" category="4" collideswith="5">
      .#.
      #..
    </tiles>
    <texture id="3" name="Sky" file="a.png" x="1" y="2" repeat="x" visible="0" anchor="pivot" flipx="1" flipy="1"
             tint="#01020380" opacity="1" blend="additive">
      <scale x="-2" y="3"/> <rotate value="90"/> <pivot at="top-right"/> <crop minx="1" miny="1" maxx="5" maxy="5"/>
      <size width="100" height="50" fill="repeat" align="left"/> <nineslice left="1" top="2" right="3" bottom="4"/>
    </texture>
    <emitter id="2" name="Smoke" file="b.png" x="1" y="2" emitting="0" rate="10" burst="5" capacity="64" seed="3"
             lifetime="1 2" speed="20" angle="-100 -80" spin="0 9" width="6" height="7" gravityx="1" gravityy="-9"
             startcolor="#fff" endcolor="#0000" startscale="0.5" endscale="2" blend="additive"/>
    <text id="1" name="Sign" font="ui.ttf" x="1" y="2" origin="top" rotation="3" size="20" width="90" align="justify"
          linespacing="1.5" kerning="0" color="#123" outlinecolor="#456" tint="#fff" opacity="1" blend="additive"
          visible="0">Keep out</text>
  </layer>
  <layer>
    <gameobject id="7" name="Fox" type="hero" collidable="1" zindex="-2" collider="mask" solid="1" shrink="0.8"
                category="2" collideswith="5" animation="run" animationspeed="2" slides="0" nearness="9" visible="0"
                anchor="top-left" flipx="1" flipy="0" tint="#f00" opacity="0" blend="multiply"
                oneway="1" carries="1" pushable="1" swept="1" user="-3" attach="8" attachpoint="hand">
      <sprite file="a.png" name="idle"/> <sprite file="b.png#run"/>
      <position x="1" y="2" anchor="pivot"/> <direction x="3" y="4"/> <scale x="2" y="2"/> <speed value="5"/>
      <rotate value="6"/> <spin value="7"/> <pivot x="8" y="9"/> <size width="3" height="4"/> <nineslice left="1"/>
      <body minx="1" miny="2" maxx="3" maxy="4"/> <rectangle minx="0" miny="0" maxx="1" maxy="2"/>
      <ellipse minx="0" miny="0" maxx="3" maxy="4"/> <capsule minx="0" miny="0" maxx="5" maxy="6"/>
      <point x="7" y="8"/> <polygon points="0,0 4,0 1,1 0,4"/> <polyline points="0,0 1.5,-2"/>
      <property name="keys" type="list"><property type="color" value="#123"/><property type="file" value="b.png"/></property>
    </gameobject>
    <gameobject id="8"><sprite file="a.png"/></gameobject>
  </layer>
  <include file="map.tmx" layer="Town" x="100" y="10" idoffset="50"/>
</scene>)";

inline const std::string included_map =
    R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8" parallaxoriginx="3">
  <tileset firstgid="1" name="Map" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>
  <layer id="1" name="Sky" width="2" height="1" parallaxx="0.5"><data encoding="csv">1,0</data></layer>
  <group id="4" name="Town">
    <layer id="5" name="Street" width="2" height="1"><data encoding="csv">0,2</data></layer>
    <objectgroup id="6" name="Folk">
      <object id="7" x="1" y="1"><properties><property name="self" type="object" value="7"/></properties></object>
    </objectgroup>
  </group>
</map>)";

inline const std::string included_world =
    R"({"jsonVersion": "1.5.3", "defs": {"layers": [], "tilesets": [], "entities": []},
  "levels": [{"identifier": "Shop", "iid": "a", "uid": 0, "pxWid": 8, "pxHei": 8, "bgRelPath": "a.png", "layerInstances": [],
              "__bgPos": {"topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 0, 8, 8]}}]})";

/// Imports `text` as the file `name`, an animation if that ends in .ani.
inline MemoryImport import_xml_text(const std::string& name, const std::string& text) {
    const Image gray{4, 1, {{0, 0, 0, 255}, {100, 100, 100, 255}, {255, 255, 255, 255}, {255, 255, 255, 0}}};
    const Files files{{"a.png", encode_png(Image::blank({16, 8}).view())},
                      {"b.png", "only named, never read"},
                      {"hit.wav", "likewise"},
                      {"ui.ttf", "likewise"},
                      {"grey.png", encode_png(gray.view())},
                      {"map.tmx", included_map},
                      {"world.ldtk", included_world},
                      {name, text}};
    return import_in_memory(name.ends_with(".ani") ? import_animation_xml : import_scene_xml, files, name);
}

/// A fault, and the start of its one diagnostic after the file's name and line.
struct XmlFault {
    std::string given;
    std::string expected;
};

inline void expect_one_fault(const std::string& name, const std::string& text, const std::string& expected) {
    const MemoryImport result = import_xml_text(name, text);
    EXPECT_EQ(result.diagnostics.all.size(), 1U) << text << "\n" << result.messages();
    const std::string start = name + ":" + expected;
    EXPECT_EQ(result.messages().substr(0, start.size()), start) << text;
}

}  // namespace assetc::test
