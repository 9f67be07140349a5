#pragma once

#include "core/io/file/read_error.h"
#include "core/io/tiled/files/loader.h"
#include "tests/support/scratch_folder.h"

#include <algorithm>

/// Fixtures here are JSON with single quotes.
namespace tilestride::test {

inline std::string asJson(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

/// 3 x 2 cells of 8 px.
inline std::string tmjMap(const std::string& members) {
    return asJson("{'type':'map','width':3,'height':2,'tilewidth':8,'tileheight':8," + members +
                  "}");
}

inline const std::string tmjAtlas = "'name':'land','tilewidth':8,'tileheight':8,'image':'land.png',"
                                    "'imagewidth':32,'imageheight':16";

inline Result<tiled::Map> loadTiledMap(const std::filesystem::path& file, Warnings& warnings) {
    return catchReadErrors(file, [&] { return tiled::Loader(warnings).map(file); });
}

inline const std::string tmjOfEveryKind = tmjMap(R"(
'orientation':'hexagonal','hexsidelength':4,'staggeraxis':'x','staggerindex':'even',
'class':'Cave','compressionlevel':7,'studio':{'tags':[1,'two']},'draft':true,'code':'007',
'editorsettings':{'chunksize':{'width':8,'height':8}},
'properties':[{'name':'tint','type':'color','value':'#80102030'},
  {'name':'next','type':'file','value':'../b.tmj'},{'name':'speed','type':'float','value':2},
  {'name':'mask','type':'int','propertytype':'Bits','value':5},
  {'name':'loot','type':'list','value':[{'type':'object','value':1}]},
  {'name':'body','type':'class','propertytype':'Body','value':{'mass':1.5,'at':{'x':1}}}],
'tilesets':[{'firstgid':1,)" + tmjAtlas + R"(,'transformations':{'hflip':true,'rotate':false},
  'objectalignment':'top','tilerendersize':'grid','fillmode':'preserve-aspect-fit',
  'tiles':[{'id':2,'class':'Lava','animation':[{'tileid':3,'duration':90}],
    'objectgroup':{'objects':[{'id':1,'width':4,'height':4,'ellipse':true}]}}],
  'wangsets':[{'name':'w','type':'edge','colors':[{'name':'sand','color':'#ffcc00'}],
    'wangtiles':[{'tileid':1,'wangid':[1,0,1,0,0,0,0,0]}]}]}],
'layers':[{'type':'tilelayer','id':4,'mode':'multiply','data':[1,0,2147483650,0,0,8]},
  {'type':'group','opacity':0.5,'layers':[{'type':'objectgroup','objects':[
    {'id':1,'x':1.5,'polygon':[{'x':0,'y':0},{'x':2.25,'y':3}]},
    {'id':2,'text':{'text':'Hi','underline':true,'halign':'justify'}}]}]}])");

inline const std::string tmjOfTiled10 = tmjMap(R"(
'version':1,'properties':{'lives':3,'sky':'#ff0000ff'},'propertytypes':{'lives':'int','sky':'color'},
'tilesets':[{'firstgid':1,)" + tmjAtlas + R"(,'terrains':[{'name':'grass','tile':0}],
  'tiles':{'10':{'probability':0.5},'2':{'terrain':[0,-1,-1,-1]}},
  'tileproperties':{'5':{'solid':true}},'tilepropertytypes':{'5':{'solid':'bool'}}}])");

} // namespace tilestride::test
