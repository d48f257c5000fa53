<?xml version="1.0" encoding="UTF-8"?>
<tileset name="sheet" tilewidth="16" tileheight="16" spacing="1" tilecount="24" columns="6">
 <image source="tiles.png" width="101" height="67"/>
 <tile id="0">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
   <property name="solid-bottom" type="bool" value="true"/>
   <property name="solid-left" type="bool" value="true"/>
   <property name="solid-right" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Snow" type="edge" tile="-1">
   <wangcolor name="Snow" color="#ff0000" tile="21" probability="1"/>
   <wangtile tileid="0" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="8" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="9" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
