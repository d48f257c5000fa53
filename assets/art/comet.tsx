<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="comet" tilewidth="16" tileheight="16" tilecount="240" columns="20">
 <image source="comet.png" width="320" height="192"/>
 <tile id="0">
  <properties>
   <property name="ladder" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="ladder" type="bool" value="true"/>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="hazard" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="hazard" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="breakable" type="bool" value="true"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid-top" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="20" probability="0">
  <objectgroup draworder="index">
   <object id="1" type="modex-slope" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" probability="0">
  <objectgroup draworder="index">
   <object id="1" type="modex-slope" x="0" y="0">
    <polygon points="0,16 0,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="22" probability="0">
  <objectgroup draworder="index">
   <object id="1" type="modex-slope" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="23" probability="0">
  <objectgroup draworder="index">
   <object id="1" type="modex-slope" x="0" y="0">
    <polygon points="0,16 0,8 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" probability="0">
  <objectgroup draworder="index">
   <object id="1" type="modex-slope" x="0" y="0">
    <polygon points="0,16 0,0 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="25" probability="0">
  <objectgroup draworder="index">
   <object id="1" type="modex-slope" x="0" y="0">
    <polygon points="0,16 0,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="40" probability="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41" probability="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42" probability="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43" probability="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="44" probability="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="45" probability="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="184" probability="12">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="187" probability="0.6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="188" probability="0.6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="189" probability="0.6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207" probability="0.6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208" probability="0.6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209" probability="0.6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227" probability="0.6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228" probability="0.6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="229" probability="0.6">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ice" type="mixed" tile="100">
   <wangcolor name="Ice" color="#86cfff" tile="100" probability="1"/>
   <wangtile tileid="20" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="22" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="24" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="25" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="40" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="41" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="42" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="43" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="100" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="102" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="103" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="104" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="105" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="107" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="108" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="109" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="120" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="121" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="122" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="123" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="124" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="125" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="126" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="127" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="128" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="129" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="140" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="141" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="142" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="143" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="145" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="146" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="147" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="148" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="149" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="160" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="161" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="162" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="163" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="164" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="165" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="166" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="167" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="168" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="169" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="180" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="181" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="182" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="183" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="184" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="185" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="186" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="187" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="188" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="189" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="200" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="201" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="202" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="203" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="204" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="205" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="206" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="207" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="208" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="209" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="221" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="222" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="223" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="224" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="225" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="226" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="227" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="228" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="229" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Ledge" type="edge" tile="10">
   <wangcolor name="Ledge" color="#ffffff" tile="10" probability="1"/>
   <wangtile tileid="6" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="8" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="9" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="10" wangid="0,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="Cave wall" type="edge" tile="174">
   <wangcolor name="Cave wall" color="#49558a" tile="174" probability="1"/>
   <wangtile tileid="111" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="112" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="113" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="131" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="132" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="134" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="151" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="152" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="153" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="154" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="171" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="172" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="173" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="174" wangid="0,0,0,0,0,0,0,0"/>
   <wangtile tileid="191" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="192" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="193" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
