#include "tests/core/tiled_fixtures.h"
#include "tests/fuzz/seed_parts.h"
#include "tests/fuzz/seeds.h"

// Long seeds are split over lines.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
namespace mapwright::test {

QByteArrayList graphSeeds(const QDir& /*folder*/)
{
    return {
        "graph {\n a [role=start];\n b [role=exit, size=\"9x7\", pos=\"1.5,-2!\"];\n a -- b;\n}\n",
        "digraph keep {\n a -> b [needs=key_red];\n b -> a [dir=back, uses_up=small_key];\n a "
        "[gives=\"key_red,small_key\"];\n}\n",
        "strict graph {\n node [tag=shop];\n edge [dir=forward];\n subgraph s { a; b }\n subgraph "
        "s -- { c d:n } -- e;\n}\n",
        "// Rooms\ngraph {\n /* two */ \"a\\\"b\" + \"c\" -- <<b>洞</b>>;\n# x\n rankdir = LR;\n "
        "graph [label=-1.5];\n}\n",
        "graph {\n a [prefab=\"Great hall\", toggles=lever, entities=\"monster:Ogre, stairs\"];\n "
        "a -- b -- c -- a -- d -- b;\n c -- d [needs=\"!lever\"];\n}\n",
        QByteArray("\xFF\xFE"
                   "g\0r\0a\0p\0h\0{\0z\0}\0",
                   18)};
}

QByteArrayList scriptSeeds(const QDir& /*folder*/)
{
    QByteArrayList seeds{
        "generator { name = \"a\", kind = \"finishing\", size = {9, 7}, theme = \"cave\", "
        "side_view = true }\n"
        "parameter { key = \"n\", default = 2, min = 1, max = 9, help = \"x\", advanced = true }\n"
        "parameter { key = \"c\", choices = {\"a\", \"b\"} }\n"
        "parameter { key = \"t\", type = \"terrain\", default = \"wall\", optional = true }\n"
        "function generate(level, params)\nprint(params.n, params.c, params.t, "
        "level:footholds())\nend\n"};
    for (const QByteArray body :
         {"level:fill(\"wall\")\nlevel:fill(1, 1, 2, 3, \"floor\")\nlevel:set(5, 3, "
          "\"floor\")\nlevel:connect { wander = 20 }",
          "level:fill(\"floor\")\nlevel:add(\"monster\", 1, 2, { health = 3 "
          "})\nprint(level:entities(\"start\"))\nlevel:frame(\"a\")",
          "level:fill(\"floor\")\nprint(level:distances(0, 0)(2, 1), level:path(0, 0, 4, 3), "
          "level:regions(\"floor\"))",
          "level:tunnel(1, 1, 5, 3, { width = 1 })\nprint(level:line(0, 0, 6, 2), level:noise(1, "
          "2, 8, 1))\nlevel:warn(\"a\", 1, 1)",
          "print(level:get(1, 1), level:is(0, 0, \"wall\"), level:count(2, 2, \"wall\", "
          "1))\nprint(level:is_free(1, 1), level:is_walkable(1, 1))\nlevel:progress(0.5)",
          "for x, y in level:cells() do\nif random.chance(9) then break "
          "end\nend\nprint(random.pick(random.shuffle({1, 2})), math.random(1, 9))",
          "local t = {3, 1, 2, a = 1}\ntable.sort(t)\ntable.insert(t, 2, 5)\ntable.remove(t, "
          "1)\nfor k, v in pairs(t) do print(k, v) end",
          "local t = table.pack(1, 2)\nprint(table.concat(table.move(t, 1, 2, 2), \",\"), "
          "table.unpack(t, 1, 2), next(t), select(1, 2))",
          "print((\"a1 b\"):gsub(\"(%a)(%d*)\", \"%2%1\"), string.find(\"(a)\", \"%b()\", 1))\nfor "
          "w in string.gmatch(\"a b\", \"%f[%w]%w+\") do print(w) end",
          "print(string.format(\"%5.2f %s %d\", 1.5, {}, 3), string.rep(\"ab\", 3, \",\"), "
          "string.sub(\"abc\", 2, -1), tonumber(\"1e3\"))",
          "print(2 ^ 0.5, 7 // 2 % 3, #{1, nil}, math.sin(1), math.atan(1, 2), math.exp(2), "
          "math.log(8, 2), math.floor(2.5))",
          "local t = setmetatable({}, { __index = function(_, k) return k end })\nprint(t[1], "
          "pcall(error, \"a\"), tostring(t), rawlen(t)) -- [[x]]"})
        seeds << "function generate(level, params)\n" + body + "\nend\n";
    return seeds;
}

QByteArrayList textSeeds(const QDir& /*folder*/)
{
    const Project project = standardProject();
    QByteArrayList seeds;
    for (const Prefab& prefab : project.prefabs)
        seeds.append(formatTextMap(project.legend, prefab.cells, {}).join(u'\n').toUtf8());
    return seeds << "\xEF\xBB\xBF#######\r\n#@r.R>#\r\n#~=,Tn^\r\n#M$Co:+\r\n"
                 << QByteArray("\xFF\xFE@\0.\0\n\0#\0>\0", 12);
}

QByteArrayList sketchSeeds(const QDir& /*folder*/)
{
    return {"#?#\n", "? \n.@\n", "~=\r\n>T\r\n",
            "\xEF\xBB\xBF"
            "kK\n",
            "1→1\nsS\n"};
}

QByteArrayList csvSeeds(const QDir& /*folder*/)
{
    return {"1,1,1\n8,0,9\n", "sep=;\r\n1;0;\r\n-1;9;\r\n", "\"1\"\t\"0\"\r8\t9\r",
            "1.0, 0e+00\n\n9,8\n",
            "\xEF\xBB\xBF"
            "1,0\n"};
}

QByteArrayList gridSeeds(const QDir& /*folder*/)
{
    return {"type octile\nheight 2\nwidth 3\nmap\n111\n809\n", "MAP\r\n10\r\n98\r\n", "1é0\n89 \n",
            "width 1\nmap\n0", "10\r01\r"};
}

QByteArrayList sceneSeeds(const QDir& /*folder*/)
{
    const QByteArray scene =
        "[gd_scene format=3]\n"
        "[ext_resource type=\"PackedScene\" path=\"res://mapwright/input.generated.tscn\" "
        "id=\"1\"]\n"
        "[node name=\"Root\" type=\"Node2D\"]\n[node name=\"Level\" parent=\".\" "
        "instance=ExtResource(\"1\")]\n";
    return {scene, "[node name=\"Root\" type=\"Node2D\"]\r\n",
            scene + "[node name=\"gone\" parent=\"Level\"]\nvisible = false\n",
            scene + "[node name=\"a\\\"b\" type=\"Node\" parent=\"Level/x\"]\n",
            scene +
                "[node name=\"entities\" parent=\"Level\"]\ntile_map_data = PackedByteArray()\n"};
}

} // namespace mapwright::test
// NOLINTEND(bugprone-suspicious-missing-comma)
