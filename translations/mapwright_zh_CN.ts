<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BuiltIn</name>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Overworld</source>
        <translation>大地图</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脉</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Town</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>宝物</translation>
    </message>
    <message>
        <source>Red key</source>
        <translation>红钥匙</translation>
    </message>
    <message>
        <source>Green key</source>
        <translation>绿钥匙</translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation>蓝钥匙</translation>
    </message>
    <message>
        <source>Yellow key</source>
        <translation>黄钥匙</translation>
    </message>
    <message>
        <source>Red door</source>
        <translation>红门</translation>
    </message>
    <message>
        <source>Green door</source>
        <translation>绿门</translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation>蓝门</translation>
    </message>
    <message>
        <source>Yellow door</source>
        <translation>黄门</translation>
    </message>
</context>
<context>
    <name>Mapwright</name>
    <message>
        <source>%1 stands where nobody can walk.</source>
        <translation>%1位于无法行走的位置。</translation>
    </message>
    <message>
        <source>%1 cannot be reached from the start.</source>
        <translation>从起点无法到达%1。</translation>
    </message>
    <message>
        <source>%1 needs a key that cannot be reached.</source>
        <translation>%1所需的钥匙无法拿到。</translation>
    </message>
    <message>
        <source>A single cell is cut off from the start.</source>
        <translation>有一个格子与起点不连通。</translation>
    </message>
    <message>
        <source>A single cell is cut off from the largest area.</source>
        <translation>有一个格子与最大的区域不连通。</translation>
    </message>
    <message>
        <source>An area of %1 cells is cut off from the start.</source>
        <translation>一片 %1 格的区域与起点不连通。</translation>
    </message>
    <message>
        <source>An area of %1 cells is cut off from the largest one.</source>
        <translation>一片 %1 格的区域与最大的区域不连通。</translation>
    </message>
    <message>
        <source>The level has no start.</source>
        <translation>关卡没有起点。</translation>
    </message>
    <message>
        <source>This is a second start; only the first one is checked.</source>
        <translation>这是多余的起点；只检查第一个。</translation>
    </message>
    <message>
        <source>The level has no exit.</source>
        <translation>关卡没有出口。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>图层“%1”已锁定。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>图层“%1”已隐藏。</translation>
    </message>
    <message>
        <source>A project can have at most %1 terrains.</source>
        <translation>一个项目最多可有 %1 种地形。</translation>
    </message>
    <message>
        <source>A project needs at least one ground terrain.</source>
        <translation>项目至少需要一种地面地形。</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; is empty or taken.</source>
        <translation>类型“%1”为空或已被占用。</translation>
    </message>
    <message>
        <source>Each level needs a name of its own.</source>
        <translation>每个关卡都需要一个不重复的名称。</translation>
    </message>
    <message>
        <source>A size of %1×%2 would cut off hand edits</source>
        <translation>大小改为 %1×%2 会裁掉手动编辑的内容</translation>
    </message>
    <message>
        <source>cannot be read: it is not a plain file</source>
        <translation>无法读取：不是普通文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>cannot be written: the folder %1 cannot be made</source>
        <translation>无法写入：无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>cannot be written: it is not a plain file</source>
        <translation>无法写入：不是普通文件</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; shows this image, so it is not replaced</source>
        <translation>图层“%1”正在显示此图像，因此不予替换</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; shows %2, which cannot be read: %3</source>
        <translation>无法读取图层“%1”显示的 %2：%3</translation>
    </message>
    <message>
        <source>the name must end in .mapwright, .tmx, .tmj, .json, .txt or .png</source>
        <translation>文件名必须以 .mapwright、.tmx、.tmj、.json、.txt 或 .png 结尾</translation>
    </message>
    <message>
        <source>only .mapwright projects and .txt maps can be opened</source>
        <translation>只能打开 .mapwright 项目和 .txt 地图</translation>
    </message>
    <message>
        <source>a project is saved, not exported</source>
        <translation>项目应当保存，而不是导出</translation>
    </message>
    <message>
        <source>there are more rows than the level&apos;s %1</source>
        <translation>行数多于关卡的 %1 行</translation>
    </message>
    <message>
        <source>there are more cells than the level&apos;s %1</source>
        <translation>格数多于关卡的 %1 格</translation>
    </message>
    <message>
        <source>cell %1,%2 holds something that cannot be there</source>
        <translation>格子 %1,%2 含有不能放在该处的内容</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>应为%1</translation>
    </message>
    <message>
        <source>a tile such as 1:24</source>
        <translation>形如 1:24 的图块</translation>
    </message>
    <message>
        <source>line %1, column %2: this is not valid JSON (%3)</source>
        <translation>第 %1 行，第 %2 列：不是有效的 JSON（%3）</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a text that is not empty</source>
        <translation>非空文本</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的数</translation>
    </message>
    <message>
        <source>a colour such as #40a0ff</source>
        <translation>形如 #40a0ff 的颜色</translation>
    </message>
    <message>
        <source>a list of two numbers</source>
        <translation>含两个数的列表</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>其中之一（%1）</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>missing; expected %1</source>
        <translation>缺失；应为%1</translation>
    </message>
    <message>
        <source>groups are nested deeper than the limit of %1</source>
        <translation>组的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>this is used twice</source>
        <translation>此值重复使用</translation>
    </message>
    <message>
        <source>a generated object has no id</source>
        <translation>生成的对象没有 ID</translation>
    </message>
    <message>
        <source>the socket is not on the outline, facing outward</source>
        <translation>接口必须位于轮廓上并朝外</translation>
    </message>
    <message>
        <source>at least one turn must be allowed</source>
        <translation>至少要允许一种旋转方向</translation>
    </message>
    <message>
        <source>one visible character that nothing else uses</source>
        <translation>一个未被占用的可见字符</translation>
    </message>
    <message>
        <source>the id of a ground</source>
        <translation>某种地面的 ID</translation>
    </message>
    <message>
        <source>this is not a Mapwright project: it has no formatVersion number</source>
        <translation>这不是 Mapwright 项目：没有 formatVersion 版本号</translation>
    </message>
    <message>
        <source>it has format version %1, from a newer Mapwright; this one reads up to version %2</source>
        <translation>其格式版本为 %1，来自较新的 Mapwright；本程序最高可读取版本 %2</translation>
    </message>
    <message>
        <source>a project needs at least one level</source>
        <translation>项目至少需要一个关卡</translation>
    </message>
    <message>
        <source>an unsigned 64-bit number in quotes</source>
        <translation>带引号的 64 位无符号整数</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>a level is at most %1×%1 cells</source>
        <translation>关卡最大为 %1×%1 格</translation>
    </message>
    <message>
        <source>there is no map in it</source>
        <translation>其中没有地图</translation>
    </message>
    <message>
        <source>the character %1 is not in the legend</source>
        <translation>图例中没有字符 %1</translation>
    </message>
    <message>
        <source>the project has no walkable ground to put under it</source>
        <translation>项目中没有可铺在其下方的可行走地面</translation>
    </message>
    <message>
        <source>this falls on %1,%2, outside the level of %3×%4 cells</source>
        <translation>此处落在 %1,%2，超出了 %3×%4 格的关卡</translation>
    </message>
    <message>
        <source>the level uses tileset %1, which the project does not have</source>
        <translation>关卡使用了图块集 %1，但项目中没有该图块集</translation>
    </message>
    <message>
        <source>the level uses tile %1, which tileset %2 does not have</source>
        <translation>关卡使用了图块 %1，但图块集 %2 中没有该图块</translation>
    </message>
    <message>
        <source>a name or a text holds a control character, which XML cannot store</source>
        <translation>名称或文本含有 XML 无法存储的控制字符</translation>
    </message>
    <message>
        <source>it declares the parameter &quot;%1&quot; twice</source>
        <translation>它重复声明了参数“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not made of lower-case letters, digits and underscores</source>
        <translation>“%1”只能由小写字母、数字和下划线组成</translation>
    </message>
    <message>
        <source>its default size is not one that a level can have</source>
        <translation>其默认大小不是有效的关卡大小</translation>
    </message>
    <message>
        <source>The plugin %1 was not loaded: %2</source>
        <translation>未能加载插件 %1：%2</translation>
    </message>
    <message>
        <source>it was built for the interface %1, and this program has %2</source>
        <translation>它是为接口 %1 构建的，而本程序的接口为 %2</translation>
    </message>
    <message>
        <source>it holds no generator</source>
        <translation>其中没有生成器</translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;; none is installed</source>
        <translation>没有生成器“%1”；尚未安装任何生成器</translation>
    </message>
    <message>
        <source>There is no generator &quot;%1&quot;; installed are %2</source>
        <translation>没有生成器“%1”；已安装的有 %2</translation>
    </message>
    <message>
        <source>it threw an unknown exception</source>
        <translation>它抛出了未知异常</translation>
    </message>
    <message>
        <source>a percentage from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的百分比</translation>
    </message>
    <message>
        <source>%1 must be %2, not &quot;%3&quot;</source>
        <translation>%1 必须是%2，而不是“%3”</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>步骤 %1：%2</translation>
    </message>
    <message>
        <source>Step %1 was set up with version %2 of its generator and ran with version %3, so a seed may give another level.</source>
        <translation>步骤 %1 是用其生成器的版本 %2 设置的，却以版本 %3 运行，因此同一种子可能生成不同的关卡。</translation>
    </message>
    <message>
        <source>The generator &quot;%1&quot; failed: %2</source>
        <translation>生成器“%1”运行失败：%2</translation>
    </message>
    <message>
        <source>it reads the parameter &quot;%1&quot;, which it does not declare</source>
        <translation>它读取了未声明的参数“%1”</translation>
    </message>
    <message>
        <source>it changed the size of its cells</source>
        <translation>它改变了网格的大小</translation>
    </message>
    <message>
        <source>it made a cell that the project&apos;s terrains do not allow</source>
        <translation>它生成了项目的地形不允许的格子</translation>
    </message>
    <message>
        <source>the picture would be %1×%2 pixels, and the limit is %3 a side and %4 million in all; use a smaller scale</source>
        <translation>图像将达到 %1×%2 像素，而上限为每边 %3 像素、总计 %4 百万像素；请使用更小的比例</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>要替换已有的文件吗？</translation>
    </message>
    <message>
        <source>&amp;Hide the panels</source>
        <translation>隐藏面板(&amp;H)</translation>
    </message>
    <message>
        <source>Reset the &amp;layout</source>
        <translation>重置布局(&amp;L)</translation>
    </message>
    <message>
        <source>Pa&amp;nels</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Before any edit</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>迷你地图</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Rotate clockwise</source>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Rotate anticlockwise</source>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Invert selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Select &amp;none</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Cancel or deselect</source>
        <translation>取消操作或选择</translation>
    </message>
    <message>
        <source>Terrains and entity types…</source>
        <translation>地形和实体类型…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>导出失败。</translation>
    </message>
    <message>
        <source>Export settings</source>
        <translation>导出设置</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport as…</source>
        <translation>导出为(&amp;X)…</translation>
    </message>
    <message>
        <source>Export all &amp;levels…</source>
        <translation>导出所有关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Regenerate</source>
        <translation>重新生成(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;New seed</source>
        <translation>新种子(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Stop generating</source>
        <translation>停止生成(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;First frame</source>
        <translation>第一帧(&amp;F)</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>&amp;Back to the level</source>
        <translation>返回关卡(&amp;B)</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>New terrain layer</source>
        <translation>新建地形层</translation>
    </message>
    <message>
        <source>New tile layer</source>
        <translation>新建图块层</translation>
    </message>
    <message>
        <source>New object layer</source>
        <translation>新建对象层</translation>
    </message>
    <message>
        <source>New image layer…</source>
        <translation>新建图像层…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>无法打开该文件。</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新建组</translation>
    </message>
    <message>
        <source>&amp;Duplicate layer</source>
        <translation>复制图层(&amp;D)</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>复制图层</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>删除图层</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>移动图层</translation>
    </message>
    <message>
        <source>&amp;Raise layer</source>
        <translation>上移图层(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower layer</source>
        <translation>下移图层(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide layer</source>
        <translation>显示或隐藏图层</translation>
    </message>
    <message>
        <source>Lock or unlock layer</source>
        <translation>锁定或解锁图层</translation>
    </message>
    <message>
        <source>Duplicate level</source>
        <translation>复制关卡</translation>
    </message>
    <message>
        <source>Rename level</source>
        <translation>重命名关卡</translation>
    </message>
    <message>
        <source>Delete level</source>
        <translation>删除关卡</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>&amp;New level…</source>
        <translation>新建关卡(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate level</source>
        <translation>复制关卡(&amp;D)</translation>
    </message>
    <message>
        <source>Rena&amp;me level…</source>
        <translation>重命名关卡(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Resize level…</source>
        <translation>调整关卡大小(&amp;R)…</translation>
    </message>
    <message>
        <source>Resize level</source>
        <translation>调整关卡大小</translation>
    </message>
    <message>
        <source>&amp;Crop to the selection</source>
        <translation>裁剪到选区(&amp;C)</translation>
    </message>
    <message>
        <source>Crop level</source>
        <translation>裁剪关卡</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一个关卡</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>上一个关卡</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>图层(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Generate</source>
        <translation>生成(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Mapwright</source>
        <translation>关于 Mapwright(&amp;A)</translation>
    </message>
    <message>
        <source>An editor for tile levels that are part generated, part painted.
The code is under the MIT licence, and the built-in art is CC0.</source>
        <translation>结合自动生成与手绘的图块关卡编辑器。
代码采用 MIT 许可证，内置美术素材采用 CC0。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Your work could not be kept for recovery, so save it soon. %1</source>
        <translation>无法保留用于恢复的副本，请尽快保存。%1</translation>
    </message>
    <message>
        <source>%1 has changed on disk. A reload can be undone.</source>
        <translation>磁盘上的 %1 已更改。重新加载后可以撤销。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>If you do not, they will be lost.</source>
        <translation>如果不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Projects and text maps</source>
        <translation>项目和文本地图</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Save over it?</source>
        <translation>磁盘上的 %1 已更改。要覆盖它吗？</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Mapwright projects</source>
        <translation>Mapwright 项目</translation>
    </message>
    <message>
        <source>The project could not be saved. It is still open, and the old file is as it was.</source>
        <translation>无法保存项目。项目仍处于打开状态，原文件未被改动。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The project was saved, but its backup was not. %1</source>
        <translation>项目已保存，但未能备份。%1</translation>
    </message>
    <message>
        <source>Mapwright was cut off with unsaved work in %1, from %2.</source>
        <translation>Mapwright 意外退出，%1 中有未保存的工作（%2）。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>The work could not be recovered.</source>
        <translation>无法恢复该工作。</translation>
    </message>
    <message>
        <source>Larger brush</source>
        <translation>增大笔刷</translation>
    </message>
    <message>
        <source>Smaller brush</source>
        <translation>减小笔刷</translation>
    </message>
    <message>
        <source>&amp;Command palette…</source>
        <translation>命令面板(&amp;C)…</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Fit the level</source>
        <translation>显示整个关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>美术</translation>
    </message>
    <message>
        <source>Terrain colours</source>
        <translation>地形颜色</translation>
    </message>
    <message>
        <source>Mask numbers</source>
        <translation>掩码编号</translation>
    </message>
    <message>
        <source>Show the &amp;grid</source>
        <translation>显示网格(&amp;G)</translation>
    </message>
    <message>
        <source>Show which cells are &amp;paint</source>
        <translation>显示手绘的格子(&amp;P)</translation>
    </message>
    <message>
        <source>Show the &amp;route and cut-off areas</source>
        <translation>显示路线和不连通区域(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Dim the other layers</source>
        <translation>淡化其他图层(&amp;D)</translation>
    </message>
    <message>
        <source>Level canvas</source>
        <translation>关卡画布</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>命令面板</translation>
    </message>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>输入命令名称</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Each level gets a file with its own name.</source>
        <translation>每个关卡导出为一个同名文件。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Tiled 地图 (TMX)</translation>
    </message>
    <message>
        <source>Tiled JSON map (TMJ)</source>
        <translation>Tiled JSON 地图 (TMJ)</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>图像 (PNG)</translation>
    </message>
    <message>
        <source>Text map</source>
        <translation>文本地图</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>CSV, which every engine reads</source>
        <translation>CSV（所有引擎都能读取）</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>The tileset image is written beside a map. The Export command repeats these settings.</source>
        <translation>图块集图像会写在地图文件旁。“导出”命令会沿用这些设置。</translation>
    </message>
    <message>
        <source>Export all levels</source>
        <translation>导出所有关卡</translation>
    </message>
    <message>
        <source>Export level</source>
        <translation>导出关卡</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>选择图像</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Terrains and entity types</source>
        <translation>地形和实体类型</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Entity types</source>
        <translation>实体类型</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Ground, such as sand or lava…</source>
        <translation>地面，如沙地或熔岩…</translation>
    </message>
    <message>
        <source>Feature on the ground, such as rocks…</source>
        <translation>地面上的地物，如岩石…</translation>
    </message>
    <message>
        <source>Entity type…</source>
        <translation>实体类型…</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>添加地形</translation>
    </message>
    <message>
        <source>Add entity type</source>
        <translation>添加实体类型</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>留空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in use. What should take its place?</source>
        <translation>“%1”正在使用中。要用什么替换它？</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Delete terrain</source>
        <translation>删除地形</translation>
    </message>
    <message>
        <source>Delete entity type</source>
        <translation>删除实体类型</translation>
    </message>
    <message>
        <source>Choose an icon</source>
        <translation>选择图标</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Give one visible character that nothing else uses.</source>
        <translation>请输入一个未被占用的可见字符。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>Stands for it in text maps</source>
        <translation>在文本地图中代表此项</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>No icon</source>
        <translation>无图标</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Drawn where the theme has no art for this terrain</source>
        <translation>主题中没有此地形的美术素材时绘制</translation>
    </message>
    <message>
        <source>Walkable</source>
        <translation>可行走</translation>
    </message>
    <message>
        <source>Stands on</source>
        <translation>所在地面</translation>
    </message>
    <message>
        <source>The ground that it brings along where the cell&apos;s own does not suit it</source>
        <translation>格子原有的地面不适合它时，随它一起铺上的地面</translation>
    </message>
    <message>
        <source>Press Add to make an entity type.</source>
        <translation>点击“添加”以创建实体类型。</translation>
    </message>
    <message>
        <source>Drawn in place of the theme&apos;s sprite</source>
        <translation>代替主题的精灵图绘制</translation>
    </message>
    <message>
        <source>Exported type</source>
        <translation>导出类型</translation>
    </message>
    <message>
        <source>What your game sees as the type of these objects</source>
        <translation>游戏读到的这些对象的类型</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>What the checks take it for</source>
        <translation>检查时将它视为什么</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation>上锁的门</translation>
    </message>
    <message>
        <source>Key colour</source>
        <translation>钥匙颜色</translation>
    </message>
    <message>
        <source>A key opens every door of its colour</source>
        <translation>钥匙能打开所有同色的门</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Default fields</source>
        <translation>默认字段</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Width and height in cells</source>
        <translation>宽度和高度，以格为单位</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The language changes when Mapwright next starts.</source>
        <translation>语言将在下次启动 Mapwright 时更改。</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份数</translation>
    </message>
    <message>
        <source>How many earlier saves are kept beside a project</source>
        <translation>在项目旁保留多少份较早保存的版本</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Decimal number</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>One of a list</source>
        <translation>列表选项</translation>
    </message>
    <message>
        <source>Object reference</source>
        <translation>对象引用</translation>
    </message>
    <message>
        <source>One choice on each line</source>
        <translation>每行一个选项</translation>
    </message>
    <message>
        <source>There is a property with this name.</source>
        <translation>已有同名属性。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Change property</source>
        <translation>更改属性</translation>
    </message>
    <message>
        <source>This cuts off some of your edits.</source>
        <translation>这会裁掉部分编辑内容。</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>The part of the level that stays in place</source>
        <translation>关卡中保持不动的部分</translation>
    </message>
    <message>
        <source>Choose a command, then press its new keys in the box.</source>
        <translation>选择一个命令，然后在框中按下新的快捷键。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translation>无快捷键</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had these keys, and now has none.</source>
        <translation>“%1”原先使用此快捷键，现在没有快捷键了。</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>New seed</source>
        <translation>新种子</translation>
    </message>
    <message>
        <source>Replaying the generator…</source>
        <translation>正在回放生成过程…</translation>
    </message>
    <message>
        <source>The level with your edits. Play to watch it form.</source>
        <translation>包含编辑内容的关卡。播放可观看生成过程。</translation>
    </message>
    <message>
        <source>An editor for tile levels that are part generated, part painted.</source>
        <translation>结合自动生成与手绘的图块关卡编辑器。</translation>
    </message>
    <message>
        <source>Projects or text maps to open, each in a window of its own.</source>
        <translation>要打开的项目或文本地图，各在单独的窗口中打开。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>This level is drawn by hand. Choose a generator to lay a level under your paint.</source>
        <translation>此关卡为手绘。选择一个生成器，即可在手绘内容之下生成关卡。</translation>
    </message>
    <message>
        <source>This generator is not installed. The level is as it was saved, and can be edited but not rerolled.</source>
        <translation>未安装此生成器。关卡保持保存时的样子，可以编辑，但不能重新生成。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same level.</source>
        <translation>相同的种子和设置总是生成相同的关卡。</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to %1.</source>
        <translation>种子是介于 0 和 %1 之间的整数。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>What to inspect</source>
        <translation>要查看的内容</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Nothing is selected. Click an entity or a shape with the Select objects tool.</source>
        <translation>未选择任何内容。请用“选择对象”工具点击实体或形状。</translation>
    </message>
    <message>
        <source>Add a layer in the Layers panel.</source>
        <translation>请在“图层”面板中添加图层。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Objects selected: %1. A change applies to them all.</source>
        <translation>已选择 %1 个对象。更改将应用于所有这些对象。</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>以格为单位</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>In pixels</source>
        <translation>以像素为单位</translation>
    </message>
    <message>
        <source>How the level looks. Changing it changes no terrain.</source>
        <translation>关卡的外观。更改主题不会改变地形。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>This level has no layers. Add one with the + button.</source>
        <translation>此关卡没有图层。请用 + 按钮添加。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>已打开的关卡</translation>
    </message>
    <message>
        <source>Move level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>Tool options</source>
        <translation>工具选项</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>The brush&apos;s width in cells</source>
        <translation>笔刷宽度，以格为单位</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>A round brush, or else a square one</source>
        <translation>使用圆形笔刷，否则为方形</translation>
    </message>
    <message>
        <source>Mirror ↔</source>
        <translation>镜像 ↔</translation>
    </message>
    <message>
        <source>Also paint the mirror image, left to right</source>
        <translation>同时绘制左右镜像</translation>
    </message>
    <message>
        <source>Mirror ↕</source>
        <translation>镜像 ↕</translation>
    </message>
    <message>
        <source>Also paint the mirror image, top to bottom</source>
        <translation>同时绘制上下镜像</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The share of cells that get any paint</source>
        <translation>被绘制的格子所占的比例</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Give each cell one of the chosen tiles at random</source>
        <translation>为每个格子随机选用一个所选图块</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Replace the terrain&apos;s own autotile, and keep that through a reroll. Alt-click picks an autotile.</source>
        <translation>替换地形自身的自动图块，重新生成后仍会保留。Alt+单击可拾取自动图块。</translation>
    </message>
    <message>
        <source>Keep the ground</source>
        <translation>保留地面</translation>
    </message>
    <message>
        <source>Erase only what stands on the ground, such as trees and doors</source>
        <translation>只擦除地面上的东西，如树木和门</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有图层</translation>
    </message>
    <message>
        <source>Move, copy and delete on every visible, unlocked layer, not just the current one</source>
        <translation>在所有可见且未锁定的图层上移动、复制和删除，而不只是当前图层</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>对齐到</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>整格</translation>
    </message>
    <message>
        <source>Half cells</source>
        <translation>半格</translation>
    </message>
    <message>
        <source>Quarter cells</source>
        <translation>四分之一格</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>More that are not listed: %1</source>
        <translation>另有 %1 项未列出</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Not playable yet. Click a problem to go there.</source>
        <translation>尚无法通关。点击问题可跳转到该处。</translation>
    </message>
    <message>
        <source>No route</source>
        <translation>无路线</translation>
    </message>
    <message>
        <source>Nothing is cut off. Place a start and an exit from the palette to see the route.</source>
        <translation>所有区域均已连通。从调色板放置起点和出口即可查看路线。</translation>
    </message>
    <message>
        <source>Playable</source>
        <translation>可通关</translation>
    </message>
    <message>
        <source>Playable. Steps from the start to the exit: %1</source>
        <translation>可通关。从起点到出口共 %1 步</translation>
    </message>
    <message>
        <source>Click here, then click an object on the canvas.</source>
        <translation>点击此处，再点击画布上的对象。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Change name or type…</source>
        <translation>更改名称或类型…</translation>
    </message>
    <message>
        <source>Clear reference</source>
        <translation>清除引用</translation>
    </message>
    <message>
        <source>Reset to default</source>
        <translation>重置为默认值</translation>
    </message>
    <message>
        <source>Remove property</source>
        <translation>移除属性</translation>
    </message>
    <message>
        <source>Press + to add a value for your game to read.</source>
        <translation>点击 + 添加供游戏读取的值。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Drag for a block of tiles. Ctrl-click adds more.</source>
        <translation>拖动可选择一片图块。Ctrl+单击可加选。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>第 %1 帧，共 %2 帧</translation>
    </message>
    <message>
        <source>Generate a level, paint over it, and reroll without losing a stroke.</source>
        <translation>生成关卡，随手绘制，重新生成也不丢一笔。</translation>
    </message>
    <message>
        <source>Start a new level</source>
        <translation>创建新关卡</translation>
    </message>
    <message>
        <source>or drop a project or a text map on this window</source>
        <translation>或将项目或文本地图拖放到此窗口</translation>
    </message>
    <message>
        <source>Shift-click: all like cells</source>
        <translation>Shift+单击：所有相同的格子</translation>
    </message>
    <message>
        <source>Shift: square, circle or straight</source>
        <translation>Shift：正方形、圆形或规整直线</translation>
    </message>
    <message>
        <source>Click: pick a terrain, tile or entity</source>
        <translation>单击：拾取地形、图块或实体</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Shift-click: line</source>
        <translation>Shift+单击：直线</translation>
    </message>
    <message>
        <source>X, Y: flip</source>
        <translation>X、Y：翻转</translation>
    </message>
    <message>
        <source>Z: rotate</source>
        <translation>Z：旋转</translation>
    </message>
    <message>
        <source>Choose a terrain, tile or object layer to erase on.</source>
        <translation>请选择要擦除的地形层、图块层或对象层。</translation>
    </message>
    <message>
        <source>Terrain brush</source>
        <translation>地形刷</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Revert to generated</source>
        <translation>还原为生成结果</translation>
    </message>
    <message>
        <source>Alt-click: pick</source>
        <translation>Alt+单击：拾取</translation>
    </message>
    <message>
        <source>Right-drag: capture a stamp</source>
        <translation>右键拖动：截取图章</translation>
    </message>
    <message>
        <source>Choose tiles in the Tiles panel first, or right-drag to capture some.</source>
        <translation>请先在“图块”面板中选择图块，或用右键拖动截取。</translation>
    </message>
    <message>
        <source>There is nothing on this layer to capture there.</source>
        <translation>此图层在该处没有可截取的内容。</translation>
    </message>
    <message>
        <source>The selection holds nothing on a visible, unlocked layer.</source>
        <translation>选区在可见且未锁定的图层上没有任何内容。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Click: place</source>
        <translation>单击：放置</translation>
    </message>
    <message>
        <source>Drag: move</source>
        <translation>拖动：移动</translation>
    </message>
    <message>
        <source>Right-click: delete</source>
        <translation>右击：删除</translation>
    </message>
    <message>
        <source>The project has no entity types. Add one with the Palette panel&apos;s Edit button.</source>
        <translation>项目中没有实体类型。请用“调色板”面板的编辑按钮添加。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Place entity</source>
        <translation>放置实体</translation>
    </message>
    <message>
        <source>Place entities</source>
        <translation>放置实体</translation>
    </message>
    <message>
        <source>Click: put down</source>
        <translation>单击：放下</translation>
    </message>
    <message>
        <source>Shift-click: put down and keep</source>
        <translation>Shift+单击：放下并继续</translation>
    </message>
    <message>
        <source>Esc: cancel</source>
        <translation>Esc：取消</translation>
    </message>
    <message>
        <source>Click the object to refer to</source>
        <translation>点击要引用的对象</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Choose an object</source>
        <translation>选择一个对象</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>移动节点</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Double-click an edge: add a point</source>
        <translation>双击边：添加节点</translation>
    </message>
    <message>
        <source>Right-click a point: remove it</source>
        <translation>右击节点：移除</translation>
    </message>
    <message>
        <source>Ctrl-drag: switch snapping</source>
        <translation>Ctrl+拖动：切换对齐</translation>
    </message>
    <message>
        <source>Shift: add</source>
        <translation>Shift：加选</translation>
    </message>
    <message>
        <source>Ctrl: subtract</source>
        <translation>Ctrl：减选</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>移除节点</translation>
    </message>
    <message>
        <source>Select objects</source>
        <translation>选择对象</translation>
    </message>
    <message>
        <source>Rectangle select</source>
        <translation>矩形选择</translation>
    </message>
    <message>
        <source>Magic wand</source>
        <translation>魔棒</translation>
    </message>
    <message>
        <source>Select same tile</source>
        <translation>选择相同图块</translation>
    </message>
    <message>
        <source>Drag the selection: move</source>
        <translation>拖动选区：移动</translation>
    </message>
    <message>
        <source>Ctrl: switch snapping</source>
        <translation>Ctrl：切换对齐</translation>
    </message>
    <message>
        <source>Click: add a point</source>
        <translation>单击：添加节点</translation>
    </message>
    <message>
        <source>Double-click or Enter: finish</source>
        <translation>双击或 Enter：完成</translation>
    </message>
    <message>
        <source>Drag: draw</source>
        <translation>拖动：绘制</translation>
    </message>
    <message>
        <source>Draw object</source>
        <translation>绘制对象</translation>
    </message>
    <message>
        <source>Draw objects</source>
        <translation>绘制对象</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
    <message>
        <source>Blank level</source>
        <translation>空白关卡</translation>
    </message>
    <message>
        <source>Draw it all by hand. A generator can be added later.</source>
        <translation>全部手绘。之后也可以添加生成器。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>图块集</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
</context>
<context>
    <name>mapwright::CaveGenerator</name>
    <message>
        <source>The cave has no floor to put the start on. Try fewer walls or a larger level.</source>
        <translation>洞穴中没有可放置起点的地板。请尝试减少墙壁或增大关卡。</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Winding caverns, smoothed out of random noise.</source>
        <translation>由随机噪声平滑而成的蜿蜒洞穴。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙壁比例</translation>
    </message>
    <message>
        <source>The chance that a cell starts as wall. More gives tighter caves.</source>
        <translation>格子初始为墙壁的概率。越高，洞穴越狭窄。</translation>
    </message>
    <message>
        <source>Opening passes</source>
        <translation>开凿次数</translation>
    </message>
    <message>
        <source>Passes that smooth the walls and also break up wide halls.</source>
        <translation>既平滑墙壁、又分隔宽阔大厅的处理次数。</translation>
    </message>
    <message>
        <source>Smoothing passes</source>
        <translation>平滑次数</translation>
    </message>
    <message>
        <source>Final passes that only smooth the walls.</source>
        <translation>最后只平滑墙壁的处理次数。</translation>
    </message>
    <message>
        <source>Wall stays at</source>
        <translation>留墙阈值</translation>
    </message>
    <message>
        <source>A wall stays if at least this many of its 8 neighbours are walls.</source>
        <translation>周围 8 格中的墙壁不少于此数时，墙壁保留。</translation>
    </message>
    <message>
        <source>Wall grows at</source>
        <translation>成墙阈值</translation>
    </message>
    <message>
        <source>Floor becomes wall if at least this many of its 8 neighbours are walls.</source>
        <translation>周围 8 格中的墙壁不少于此数时，地板变为墙壁。</translation>
    </message>
    <message>
        <source>Hall breaks at</source>
        <translation>分隔阈值</translation>
    </message>
    <message>
        <source>In an opening pass, floor also becomes wall if at most this many cells of its 5×5 block are walls.</source>
        <translation>开凿时，若所在 5×5 范围内的墙壁不多于此数，地板也会变为墙壁。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>The terrain of the walls.</source>
        <translation>墙壁所用的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain between the walls.</source>
        <translation>墙壁之间的地形。</translation>
    </message>
    <message>
        <source>Noise: each cell is wall with a chance of %1%</source>
        <translation>噪声：每个格子有 %1% 的概率成为墙壁</translation>
    </message>
    <message>
        <source>Opening pass %1 of %2: walls clump, and wide halls are broken up</source>
        <translation>开凿 %1/%2：墙壁聚拢，宽阔的大厅被分隔</translation>
    </message>
    <message>
        <source>Smoothing pass %1 of %2: stray walls go, and nooks fill in</source>
        <translation>平滑 %1/%2：零散的墙壁消失，凹角被填平</translation>
    </message>
</context>
<context>
    <name>mapwright::IslandGenerator</name>
    <message>
        <source>Lakes: %1 of %2 inland cells become water</source>
        <translation>湖泊：%2 个内陆格子中有 %1 个变为水</translation>
    </message>
    <message>
        <source>Erosion pass %3 of %4: %1 of %2 coast cells become water</source>
        <translation>侵蚀 %3/%4：%2 个海岸格子中有 %1 个变为水</translation>
    </message>
    <message>
        <source>Trees grow on %1 of %2 plain inland cells</source>
        <translation>%2 个内陆平地格子中有 %1 个长出树木</translation>
    </message>
    <message>
        <source>Hills rise on %1 of %2 plain inland cells</source>
        <translation>%2 个内陆平地格子中有 %1 个隆起丘陵</translation>
    </message>
    <message>
        <source>Mountains rise on %1 of %2 plain inland cells</source>
        <translation>%2 个内陆平地格子中有 %1 个隆起山脉</translation>
    </message>
    <message>
        <source>Towns stand on %1 of %2 plain inland cells</source>
        <translation>%2 个内陆平地格子中有 %1 个建起城镇</translation>
    </message>
    <message>
        <source>Monsters roam %1 of %2 plain inland cells</source>
        <translation>%2 个内陆平地格子中有 %1 个出现怪物</translation>
    </message>
    <message>
        <source>The whole map starts as land</source>
        <translation>整张地图最初都是陆地</translation>
    </message>
    <message>
        <source>The land starts as an oval with bays</source>
        <translation>陆地最初是带海湾的椭圆</translation>
    </message>
    <message>
        <source>There is no castle, because no inland cell is left. Try less erosion or a larger level.</source>
        <translation>没有剩余的内陆格子，因此没有城堡。请尝试减少侵蚀或增大关卡。</translation>
    </message>
    <message>
        <source>No inland cell is left for a castle</source>
        <translation>没有可建城堡的内陆格子</translation>
    </message>
    <message>
        <source>The castle is built on an inland cell</source>
        <translation>城堡建在一个内陆格子上</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>岛屿</translation>
    </message>
    <message>
        <source>An eroded coast around forests, hills, towns and a castle.</source>
        <translation>侵蚀而成的海岸，环绕着森林、丘陵、城镇和城堡。</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>圆形轮廓</translation>
    </message>
    <message>
        <source>Starts from an oval with bays instead of the whole map.</source>
        <translation>从带海湾的椭圆开始，而不是整张地图。</translation>
    </message>
    <message>
        <source>Lakes</source>
        <translation>湖泊</translation>
    </message>
    <message>
        <source>The share of inland cells that become water before erosion.</source>
        <translation>侵蚀前变为水的内陆格子所占的比例。</translation>
    </message>
    <message>
        <source>Erosion</source>
        <translation>侵蚀</translation>
    </message>
    <message>
        <source>The share of coast cells, lake shores included, that each pass turns into water.</source>
        <translation>每次侵蚀时变为水的海岸格子（含湖岸）所占的比例。</translation>
    </message>
    <message>
        <source>Erosion passes</source>
        <translation>侵蚀次数</translation>
    </message>
    <message>
        <source>How many times the coast is eroded.</source>
        <translation>海岸被侵蚀的次数。</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>The share of plain inland cells that get trees.</source>
        <translation>内陆平地中长出树木的比例。</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get hills.</source>
        <translation>剩余内陆平地中成为丘陵的比例。</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>山脉</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get mountains.</source>
        <translation>剩余内陆平地中成为山脉的比例。</translation>
    </message>
    <message>
        <source>Towns</source>
        <translation>城镇</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get a town.</source>
        <translation>剩余内陆平地中建起城镇的比例。</translation>
    </message>
    <message>
        <source>Monsters</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>The share of the inland cells still plain that get a monster.</source>
        <translation>剩余内陆平地中出现怪物的比例。</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>聚集度</translation>
    </message>
    <message>
        <source>How strongly trees, hills and mountains gather into forests and ranges. Their numbers stay the same.</source>
        <translation>树木、丘陵和山脉聚集成片的程度。它们的数量不变。</translation>
    </message>
    <message>
        <source>Cluster size</source>
        <translation>聚集范围</translation>
    </message>
    <message>
        <source>About how many cells a forest or a range is across.</source>
        <translation>一片森林或山脉大约有多少格宽。</translation>
    </message>
    <message>
        <source>Bay depth</source>
        <translation>海湾深度</translation>
    </message>
    <message>
        <source>How far bays may cut into a rounded island, as a share of its radius.</source>
        <translation>海湾可深入圆形岛屿的程度，以占半径的比例表示。</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>陆地</translation>
    </message>
    <message>
        <source>The terrain of plain land.</source>
        <translation>平地所用的地形。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>The terrain of sea and lakes.</source>
        <translation>海洋和湖泊所用的地形。</translation>
    </message>
    <message>
        <source>Tree terrain</source>
        <translation>树木地形</translation>
    </message>
    <message>
        <source>The terrain that stands for trees.</source>
        <translation>代表树木的地形。</translation>
    </message>
    <message>
        <source>Hill terrain</source>
        <translation>丘陵地形</translation>
    </message>
    <message>
        <source>The terrain that stands for hills.</source>
        <translation>代表丘陵的地形。</translation>
    </message>
    <message>
        <source>Mountain terrain</source>
        <translation>山脉地形</translation>
    </message>
    <message>
        <source>The terrain that stands for mountains.</source>
        <translation>代表山脉的地形。</translation>
    </message>
</context>
<context>
    <name>mapwright::RoomsGenerator</name>
    <message>
        <source>the project has no main room that may be used</source>
        <translation>项目中没有可用的主房间</translation>
    </message>
    <message>
        <source>the main room &quot;%5&quot; takes %1×%2 cells, and there is no free place for it within %3×%4</source>
        <translation>主房间“%5”占 %1×%2 格，在 %3×%4 的范围内没有空位可放</translation>
    </message>
    <message>
        <source>there is no space</source>
        <translation>没有空间</translation>
    </message>
    <message>
        <source>no room with a matching socket may be used any more</source>
        <translation>接口匹配的房间都已达到使用上限</translation>
    </message>
    <message>
        <source>no room has a matching socket of width %1 with no tag</source>
        <translation>没有房间带有宽度为 %1 且无标签的匹配接口</translation>
    </message>
    <message>
        <source>no room has a matching socket of width %1 with the tag &quot;%2&quot;</source>
        <translation>没有房间带有宽度为 %1 且标签为“%2”的匹配接口</translation>
    </message>
    <message>
        <source>Kept %3: room %1 of %2</source>
        <translation>保留%3：房间 %1/%2</translation>
    </message>
    <message>
        <source>Gave up a socket: %1</source>
        <translation>放弃一个接口：%1</translation>
    </message>
    <message>
        <source>Discarded %1 and gave up the socket: %2</source>
        <translation>丢弃%1并放弃该接口：%2</translation>
    </message>
    <message>
        <source>Discarded %1: %2</source>
        <translation>丢弃%1：%2</translation>
    </message>
    <message>
        <source>every socket is in use</source>
        <translation>所有接口都已占用</translation>
    </message>
    <message>
        <source>Only %1 of %2 rooms could be placed: %3.</source>
        <translation>%2 个房间中只能放置 %1 个：%3。</translation>
    </message>
    <message>
        <source>The prefab &quot;%3&quot; has a least count of %1, but the dungeon had a place for %2.</source>
        <translation>预制件“%3”至少需要 %1 个，但地牢只容得下 %2 个。</translation>
    </message>
    <message>
        <source>The main room, %1, with its sockets open</source>
        <translation>主房间（%1），接口均未连接</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Ready-made rooms and corridors, joined at their doors.</source>
        <translation>预制的房间和走廊，在门口处相连。</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间数</translation>
    </message>
    <message>
        <source>How many rooms to place. The main room counts, and corridors do not.</source>
        <translation>要放置的房间数。包括主房间，不包括走廊。</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>The chance that an attempt puts a corridor before the next room.</source>
        <translation>每次尝试时在下一个房间前放置走廊的概率。</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>The chance that two unused sockets that face each other open into a doorway.</source>
        <translation>两个相对的空闲接口打通为门洞的概率。</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>尝试次数</translation>
    </message>
    <message>
        <source>How many times a socket is tried before it is given up.</source>
        <translation>放弃一个接口之前尝试的次数。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>The terrain of the prefabs&apos; walls and of unused sockets.</source>
        <translation>预制件的墙壁和空闲接口所用的地形。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>The terrain of the prefabs&apos; floors and of doorways.</source>
        <translation>预制件的地板和门洞所用的地形。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>The terrain of doors. Choose the floor for open arches.</source>
        <translation>门所用的地形。选择地板可得到敞开的拱门。</translation>
    </message>
    <message>
        <source>Unused sockets are sealed. Rooms: %1, loops: %2</source>
        <translation>空闲接口已封闭。房间：%1，环路：%2</translation>
    </message>
</context>
</TS>
