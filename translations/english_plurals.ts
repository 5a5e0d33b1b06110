<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Mapwright</name>
    <message numerus="yes">
        <source>An area of %n cell(s) is cut off from the start.</source>
        <translation>
            <numerusform>A single cell is cut off from the start.</numerusform>
            <numerusform>An area of %n cells is cut off from the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An area of %n cell(s) is cut off from the largest one.</source>
        <translation>
            <numerusform>A single cell is cut off from the largest area.</numerusform>
            <numerusform>An area of %n cells is cut off from the largest one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This passage is too narrow for a character %n cell(s) wide.</source>
        <translation>
            <numerusform>This passage is too narrow for a character %n cell wide.</numerusform>
            <numerusform>This passage is too narrow for a character %n cells wide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This deadly stretch is %n cell(s), and the jump gets over %1.</source>
        <translation>
            <numerusform>This deadly stretch is %n cell, and the jump gets over %1.</numerusform>
            <numerusform>This deadly stretch is %n cells, and the jump gets over %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This ledge is %n cell(s) high, and the jump reaches %1.</source>
        <translation>
            <numerusform>This ledge is %n cell high, and the jump reaches %1.</numerusform>
            <numerusform>This ledge is %n cells high, and the jump reaches %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes a jump of %n cell(s) to get up there, and the jump reaches %1.</source>
        <translation>
            <numerusform>It takes a jump of %n cell to get up there, and the jump reaches %1.</numerusform>
            <numerusform>It takes a jump of %n cells to get up there, and the jump reaches %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes a longer jump from here: %n cell(s) across.</source>
        <translation>
            <numerusform>It takes a longer jump from here: %n cell across.</numerusform>
            <numerusform>It takes a longer jump from here: %n cells across.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s), and the jump clears %1.</source>
        <translation>
            <numerusform>This gap is %n cell, and the jump clears %1.</numerusform>
            <numerusform>This gap is %n cells, and the jump clears %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s) and ends %2 higher. At that height the jump clears %1.</source>
        <translation>
            <numerusform>This gap is %n cell and ends %2 higher. At that height the jump clears %1.</numerusform>
            <numerusform>This gap is %n cells and ends %2 higher. At that height the jump clears %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This gap is %n cell(s) and ends %2 lower. At that height the jump clears %1.</source>
        <translation>
            <numerusform>This gap is %n cell and ends %2 lower. At that height the jump clears %1.</numerusform>
            <numerusform>This gap is %n cells and ends %2 lower. At that height the jump clears %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of the layer &quot;%1&quot; have a collision shape or are marked solid, but do not block. The first is at %2,%3. To make them block, add them or their layer to what blocks.</source>
        <translation>
            <numerusform>%n tile of the layer &quot;%1&quot; has a collision shape or is marked solid, but does not block. It is at %2,%3. To make it block, add it or its layer to what blocks.</numerusform>
            <numerusform>%n tiles of the layer &quot;%1&quot; have a collision shape or are marked solid, but do not block. The first is at %2,%3. To make them block, add them or their layer to what blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1: the height is %2, but the map has %n row(s)</source>
        <translation>
            <numerusform>line %1: the height is %2, but the map has %n row</numerusform>
            <numerusform>line %1: the height is %2, but the map has %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %1: the width is %2, but the map has %n column(s)</source>
        <translation>
            <numerusform>line %1: the width is %2, but the map has %n column</numerusform>
            <numerusform>line %1: the width is %2, but the map has %n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a text map has floor under each entity, so it leaves out %n that stand where nobody can walk, the first at %1,%2</source>
        <translation>
            <numerusform>a text map has floor under each entity, so it leaves out one that stands where nobody can walk, at %1,%2</numerusform>
            <numerusform>a text map has floor under each entity, so it leaves out %n that stand where nobody can walk, the first at %1,%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the data holds %n tile(s), but %1×%2 cells need %3</source>
        <translation>
            <numerusform>the data holds %n tile, but %1×%2 cells need %3</numerusform>
            <numerusform>the data holds %n tiles, but %1×%2 cells need %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repair(s)</source>
        <translation>
            <numerusform>%n repair</numerusform>
            <numerusform>%n repairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rerolled selection(s)</source>
        <translation>
            <numerusform>%n rerolled selection</numerusform>
            <numerusform>%n rerolled selections</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) marked as intended</source>
        <translation>
            <numerusform>%n problem marked as intended</numerusform>
            <numerusform>%n problems marked as intended</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tunnel(s) keep the paths through the selection open</source>
        <translation>
            <numerusform>%n tunnel keeps the paths through the selection open</numerusform>
            <numerusform>%n tunnels keep the paths through the selection open</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The room %1 has %n connection(s), but the character can use only %3 of the sockets of its prefab &quot;%2&quot;.</source>
        <translation>
            <numerusform>The room %1 has %n connection, but the character can use only %3 of the sockets of its prefab &quot;%2&quot;.</numerusform>
            <numerusform>The room %1 has %n connections, but the character can use only %3 of the sockets of its prefab &quot;%2&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of platform.</source>
        <translation>
            <numerusform>Add a platform.</numerusform>
            <numerusform>Add %n cells of platform.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of ladder.</source>
        <translation>
            <numerusform>Add one cell of ladder.</numerusform>
            <numerusform>Add %n cells of ladder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n cell(s) of platform and ladder.</source>
        <translation>
            <numerusform>Add %n cell of platform and ladder.</numerusform>
            <numerusform>Add %n cells of platform and ladder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Open a path of %n cell(s).</source>
        <translation>
            <numerusform>Open one cell.</numerusform>
            <numerusform>Open a path of %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fill in %n cell(s).</source>
        <translation>
            <numerusform>Fill in one cell.</numerusform>
            <numerusform>Fill in %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add a wall of %n cell(s).</source>
        <translation>
            <numerusform>Add one wall.</numerusform>
            <numerusform>Add a wall of %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, so the player cannot see that it kills. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1 is drawn as %2, so the player cannot see that it kills. This affects the cell at %3,%4.</numerusform>
            <numerusform>%1 is drawn as %2, so the player cannot see that it kills. This affects %n cells, the first at %3,%4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, so the player cannot see that it blocks. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1 is drawn as %2, so the player cannot see that it blocks. This affects the cell at %3,%4.</numerusform>
            <numerusform>%1 is drawn as %2, so the player cannot see that it blocks. This affects %n cells, the first at %3,%4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, although the player can pass through it. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1 is drawn as %2, although the player can pass through it. This affects the cell at %3,%4.</numerusform>
            <numerusform>%1 is drawn as %2, although the player can pass through it. This affects %n cells, the first at %3,%4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is drawn as %2, although it can be walked on. This affects %n cell(s), the first at %3,%4.</source>
        <translation>
            <numerusform>%1 is drawn as %2, although it can be walked on. This affects the cell at %3,%4.</numerusform>
            <numerusform>%1 is drawn as %2, although it can be walked on. This affects %n cells, the first at %3,%4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) were marked as intended under another seed or other steps. The marks return with those.</source>
        <translation>
            <numerusform>%n problem was marked as intended under another seed or other steps. The mark returns with those.</numerusform>
            <numerusform>%n problems were marked as intended under another seed or other steps. The marks return with those.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n level(s) pass their checks.</source>
        <translation>
            <numerusform>The level passes its checks.</numerusform>
            <numerusform>All %n levels pass their checks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) pass their checks.</source>
        <translation>
            <numerusform>%1 of %n level passes its checks.</numerusform>
            <numerusform>%1 of %n levels pass their checks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) change only on hidden or collision layers, and need their art redrawn.</source>
        <translation>
            <numerusform>%n cell changes only on hidden or collision layers, and needs its art redrawn.</numerusform>
            <numerusform>%n cells change only on hidden or collision layers, and need their art redrawn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n seed(s) match.</source>
        <translation>
            <numerusform>%1 of %n seed matches.</numerusform>
            <numerusform>%1 of %n seeds match.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1. %2 of %3 (%n tile(s))</source>
        <translation>
            <numerusform>%1. %2 of %3 (%n tile)</numerusform>
            <numerusform>%1. %2 of %3 (%n tiles)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n tile(s) into terrain. Left as tiles: %1. Newly drawn: %2.</source>
        <translation>
            <numerusform>Turned %n tile into terrain. Left as tiles: %1. Newly drawn: %2.</numerusform>
            <numerusform>Turned %n tiles into terrain. Left as tiles: %1. Newly drawn: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 masks are missing.</source>
        <translation>
            <numerusform>%n of %1 masks is missing.</numerusform>
            <numerusform>%n of %1 masks are missing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One tile for each cell, from %n variant(s).</source>
        <translation>
            <numerusform>One tile for each cell.</numerusform>
            <numerusform>One tile for each cell, from %n variants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Autotiled, but %n mask(s) have no tile.</source>
        <translation>
            <numerusform>Autotiled, but %n mask has no tile.</numerusform>
            <numerusform>Autotiled, but %n masks have no tile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n frame</numerusform>
            <numerusform>%n frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) picked. A change applies to them all.</source>
        <translation>
            <numerusform>%n tile picked.</numerusform>
            <numerusform>%n tiles picked. A change applies to them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n transition(s) are missing. Click one to see it.</source>
        <translation>
            <numerusform>%n transition is missing. Click it to see it.</numerusform>
            <numerusform>%n transitions are missing. Click one to see it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gate(s) wired. Change…</source>
        <translation>
            <numerusform>%n gate wired. Change…</numerusform>
            <numerusform>%n gates wired. Change…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) selected. A change applies to them all.</source>
        <translation>
            <numerusform>%n object selected.</numerusform>
            <numerusform>%n objects selected. A change applies to them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Region %1: %n cell(s)</source>
        <translation>
            <numerusform>Region %1: %n cell</numerusform>
            <numerusform>Region %1: %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n smaller region(s)</source>
        <translation>
            <numerusform>%n smaller region</numerusform>
            <numerusform>%n smaller regions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) would split their region if blocked</source>
        <translation>
            <numerusform>%n cell would split its region if blocked</numerusform>
            <numerusform>%n cells would split their region if blocked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) with only one way out</source>
        <translation>
            <numerusform>%n cell with only one way out</numerusform>
            <numerusform>%n cells with only one way out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n room</numerusform>
            <numerusform>%n rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) opened</source>
        <translation>
            <numerusform>%n cell opened</numerusform>
            <numerusform>%n cells opened</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) closed</source>
        <translation>
            <numerusform>%n cell closed</numerusform>
            <numerusform>%n cells closed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of platform or ladder added</source>
        <translation>
            <numerusform>%n cell of platform or ladder added</numerusform>
            <numerusform>%n cells of platform or ladder added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entities moved, added or removed</source>
        <translation>
            <numerusform>%n entity moved, added or removed</numerusform>
            <numerusform>%n entities moved, added or removed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) are not fixed.</source>
        <translation>
            <numerusform>%n more problem is not fixed.</numerusform>
            <numerusform>%n more problems are not fixed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>%n fix</numerusform>
            <numerusform>%n fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use this movement in all %n level(s)</source>
        <translation>
            <numerusform>Use this movement in the level</numerusform>
            <numerusform>Use this movement in all %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) follow from this…</source>
        <translation>
            <numerusform>%n more problem follows from this…</numerusform>
            <numerusform>%n more problems follow from this…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more, not listed</source>
        <translation>
            <numerusform>%n more, not listed</numerusform>
            <numerusform>%n more, not listed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) through the whole world</source>
        <translation>
            <numerusform>%n step through the whole world</numerusform>
            <numerusform>%n steps through the whole world</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), at a cost of %1</source>
        <translation>
            <numerusform>%n step, at a cost of %1</numerusform>
            <numerusform>%n steps, at a cost of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) to land</source>
        <translation>
            <numerusform>%n place to land</numerusform>
            <numerusform>%n places to land</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest route has %n step(s)</source>
        <translation>
            <numerusform>The shortest route has %n step</numerusform>
            <numerusform>The shortest route has %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n death(s)</source>
        <translation>
            <numerusform>%n death</numerusform>
            <numerusform>%n deaths</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n socket(s) at doors and gaps. Click the outline to add more.</source>
        <translation>
            <numerusform>Found %n socket at doors and gaps. Click the outline to add more.</numerusform>
            <numerusform>Found %n sockets at doors and gaps. Click the outline to add more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n built-in prefab(s).</source>
        <translation>
            <numerusform>Restored %n built-in prefab.</numerusform>
            <numerusform>Restored %n built-in prefabs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is used for %n room(s).</source>
        <translation>
            <numerusform>&quot;%1&quot; is used for %n room.</numerusform>
            <numerusform>&quot;%1&quot; is used for %n rooms.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)
Edit…</source>
        <translation>
            <numerusform>%n room
Edit…</numerusform>
            <numerusform>%n rooms
Edit…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s) selected</source>
        <translation>
            <numerusform>Room</numerusform>
            <numerusform>%n rooms selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n socket(s))</source>
        <translation>
            <numerusform>%1 (%n socket)</numerusform>
            <numerusform>%1 (%n sockets)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n connection(s) selected</source>
        <translation>
            <numerusform>Connection</numerusform>
            <numerusform>%n connections selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other level(s) fail</source>
        <translation>
            <numerusform>%n other level fails</numerusform>
            <numerusform>%n other levels fail</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n error(s))</source>
        <translation>
            <numerusform>%1 (%n error)</numerusform>
            <numerusform>%1 (%n errors)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) to the exit</source>
        <translation>
            <numerusform>%n step to the exit</numerusform>
            <numerusform>%n steps to the exit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You and another program have both changed %n cell(s), object(s) or value(s). Your changes are kept.</source>
        <translation>
            <numerusform>You and another program have both changed %n cell, object or value. Your changes are kept.</numerusform>
            <numerusform>You and another program have both changed %n cells, objects or values. Your changes are kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) for %1 are blank, so it will have holes.</source>
        <translation>
            <numerusform>%n tile for %1 is blank, so it will have holes.</numerusform>
            <numerusform>%n tiles for %1 are blank, so it will have holes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your edits blocked a way, so %n cell(s) at %1,%2 were changed. If you meant to block it, undo, and mark the problem as intended.</source>
        <translation>
            <numerusform>Your edits blocked a way, so one cell at %1,%2 was changed. If you meant to block it, undo, and mark the problem as intended.</numerusform>
            <numerusform>Your edits blocked a way, so %n cells at %1,%2 were changed. If you meant to block it, undo, and mark the problem as intended.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::BspGenerator</name>
    <message numerus="yes">
        <source>The parts that have space get %n room(s)</source>
        <translation>
            <numerusform>The part that has space gets %n room</numerusform>
            <numerusform>The parts that have space get %n rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loops join %1 of %n other pair(s) of neighbours</source>
        <translation>
            <numerusform>Loops join %1 of %n other pair of neighbours</numerusform>
            <numerusform>Loops join %1 of %n other pairs of neighbours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::ConnectGenerator</name>
    <message numerus="yes">
        <source>The character fits into %n region(s)</source>
        <translation>
            <numerusform>The character fits into %n region</numerusform>
            <numerusform>The character fits into %n regions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level has %n walkable region(s)</source>
        <translation>
            <numerusform>The level has %n walkable region</numerusform>
            <numerusform>The level has %n walkable regions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filled %n pocket(s) of fewer than %1 cells</source>
        <translation>
            <numerusform>Filled %n pocket of fewer than %1 cells</numerusform>
            <numerusform>Filled %n pockets of fewer than %1 cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::EndpointsGenerator</name>
    <message numerus="yes">
        <source>The exit is %n step(s) from the start</source>
        <translation>
            <numerusform>The exit is %n step from the start</numerusform>
            <numerusform>The exit is %n steps from the start</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::GraphGenerator</name>
    <message numerus="yes">
        <source>Placed %1 of %n lock(s). Each needs a room before it, and a key type of its own if it is coloured.</source>
        <translation>
            <numerusform>Placed %1 of %n lock. Each needs a room before it, and a key type of its own if it is coloured.</numerusform>
            <numerusform>Placed %1 of %n locks. Each needs a room before it, and a key type of its own if it is coloured.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Placed %1 of %n room(s): there is no space for more.</source>
        <translation>
            <numerusform>Placed %1 of %n room: there is no space for more.</numerusform>
            <numerusform>Placed %1 of %n rooms: there is no space for more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Long corridors are shortened, and %n room(s) are furnished</source>
        <translation>
            <numerusform>Long corridors are shortened, and %n room is furnished</numerusform>
            <numerusform>Long corridors are shortened, and %n rooms are furnished</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::IslandGenerator</name>
    <message numerus="yes">
        <source>Lakes cover %1 of %n inland cell(s)</source>
        <translation>
            <numerusform>Lakes cover %1 of %n inland cell</numerusform>
            <numerusform>Lakes cover %1 of %n inland cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erosion pass %2 of %3 floods %1 of %n coast cell(s)</source>
        <translation>
            <numerusform>Erosion pass %2 of %3 floods %1 of %n coast cell</numerusform>
            <numerusform>Erosion pass %2 of %3 floods %1 of %n coast cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trees grow on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>Trees grow on %1 of %n plain inland cell</numerusform>
            <numerusform>Trees grow on %1 of %n plain inland cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hills rise on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>Hills rise on %1 of %n plain inland cell</numerusform>
            <numerusform>Hills rise on %1 of %n plain inland cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mountains rise on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>Mountains rise on %1 of %n plain inland cell</numerusform>
            <numerusform>Mountains rise on %1 of %n plain inland cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Towns stand on %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>Towns stand on %1 of %n plain inland cell</numerusform>
            <numerusform>Towns stand on %1 of %n plain inland cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Monsters roam %1 of %n plain inland cell(s)</source>
        <translation>
            <numerusform>Monsters roam %1 of %n plain inland cell</numerusform>
            <numerusform>Monsters roam %1 of %n plain inland cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::KeysGenerator</name>
    <message numerus="yes">
        <source>The step asks for %n locked door(s), but there are key colours left for only %1. Lock fewer doors, or choose another kind of lock.</source>
        <translation>
            <numerusform>The step asks for %n locked door, but there are key colours left for only %1. Lock fewer doors, or choose another kind of lock.</numerusform>
            <numerusform>The step asks for %n locked doors, but there are key colours left for only %1. Lock fewer doors, or choose another kind of lock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Locked only %1 of %n door(s). A door needs a passage that is as narrow as the character and has no way around it.</source>
        <translation>
            <numerusform>Locked only %1 of %n door. A door needs a passage that is as narrow as the character and has no way around it.</numerusform>
            <numerusform>Locked only %1 of %n doors. A door needs a passage that is as narrow as the character and has no way around it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::MazeGenerator</name>
    <message numerus="yes">
        <source>All %n junction(s) are reached, each by one way</source>
        <translation>
            <numerusform>The only junction is reached</numerusform>
            <numerusform>All %n junctions are reached, each by one way</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is space for only %1 of %n chamber(s).</source>
        <translation>
            <numerusform>There is space for only %1 of %n chamber.</numerusform>
            <numerusform>There is space for only %1 of %n chambers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chamber(s) are hollowed out</source>
        <translation>
            <numerusform>%n chamber is hollowed out</numerusform>
            <numerusform>%n chambers are hollowed out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The corridors have reached %1 of %n junction(s)</source>
        <translation>
            <numerusform>The corridors have reached %1 of %n junction</numerusform>
            <numerusform>The corridors have reached %1 of %n junctions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loops open %1 of %n dead end(s)</source>
        <translation>
            <numerusform>Loops open %1 of %n dead end</numerusform>
            <numerusform>Loops open %1 of %n dead ends</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::NoiseGenerator</name>
    <message numerus="yes">
        <source>The sea covers the lowest ground, and leaves %n cell(s) of land</source>
        <translation>
            <numerusform>The sea covers the lowest ground, and leaves %n cell of land</numerusform>
            <numerusform>The sea covers the lowest ground, and leaves %n cells of land</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>River %1 runs downhill for %n cell(s)</source>
        <translation>
            <numerusform>River %1 runs downhill for %n cell</numerusform>
            <numerusform>River %1 runs downhill for %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The land has space for only %1 of %n river(s).</source>
        <translation>
            <numerusform>The land has space for only %1 of %n river.</numerusform>
            <numerusform>The land has space for only %1 of %n rivers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RepairGenerator</name>
    <message numerus="yes">
        <source>The level is checked and repaired with %n fix(es)</source>
        <translation>
            <numerusform>The level is checked and repaired with %n fix</numerusform>
            <numerusform>The level is checked and repaired with %n fixes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RoadsGenerator</name>
    <message numerus="yes">
        <source>%n of %1 places lie off the main roads, beyond blocking terrain or water too wide to bridge.</source>
        <translation>
            <numerusform>%n of %1 places lies off the main roads, beyond blocking terrain or water too wide to bridge.</numerusform>
            <numerusform>%n of %1 places lie off the main roads, beyond blocking terrain or water too wide to bridge.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::RoomsGenerator</name>
    <message numerus="yes">
        <source>Only %1 of %n room(s) could be placed: %2.</source>
        <translation>
            <numerusform>Only %1 of %n room could be placed: %2.</numerusform>
            <numerusform>Only %1 of %n rooms could be placed: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n corridor(s) lead to the doors of locked areas</source>
        <translation>
            <numerusform>%n corridor leads to the door of a locked area</numerusform>
            <numerusform>%n corridors lead to the doors of locked areas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n room(s)</source>
        <translation>
            <numerusform>%n room</numerusform>
            <numerusform>%n rooms</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loop(s)</source>
        <translation>
            <numerusform>%n loop</numerusform>
            <numerusform>%n loops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the prefab &quot;%2&quot; must lie %3, which takes at least %n room(s), and the step places %1</source>
        <translation>
            <numerusform>the prefab &quot;%2&quot; must lie %3, which takes at least %n room, and the step places %1</numerusform>
            <numerusform>the prefab &quot;%2&quot; must lie %3, which takes at least %n rooms, and the step places %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the main room and the prefabs with placement rules are %n room(s), and the step places %1</source>
        <translation>
            <numerusform>the main room and the prefabs with placement rules are %n room, and the step places %1</numerusform>
            <numerusform>the main room and the prefabs with placement rules are %n rooms, and the step places %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::ScatterGenerator</name>
    <message numerus="yes">
        <source>%2: %1 placed, among %n suitable cell(s)</source>
        <translation>
            <numerusform>%2: %1 placed, among %n suitable cell</numerusform>
            <numerusform>%2: %1 placed, among %n suitable cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mapwright::WfcGenerator</name>
    <message numerus="yes">
        <source>Choice %1, where fewest of the %n pattern(s) still fit</source>
        <translation>
            <numerusform>Choice %1, where the only pattern fits</numerusform>
            <numerusform>Choice %1, where fewest of the %n patterns still fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No pattern of the example fits %n locked cell(s), the first of them here, so the level has a seam.</source>
        <translation>
            <numerusform>No pattern of the example fits the locked cell here, so the level has a seam.</numerusform>
            <numerusform>No pattern of the example fits %n locked cells, the first of them here, so the level has a seam.</numerusform>
        </translation>
    </message>
</context>
</TS>
