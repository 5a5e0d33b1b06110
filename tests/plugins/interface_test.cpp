#include "core/generate/generator.h"
#include "tests/support/suite.h"

#include <QTest>

namespace mapwright::test {

/// A built plugin has these layouts compiled in. Changing one means that every plugin must be built
/// again, which MAPWRIGHT_GENERATOR_IID enforces, so a change here must be deliberate.
class InterfaceTest : public QObject {
    Q_OBJECT

private slots:
    void theTypesThatPluginsShareKeepTheirSizes_data()
    {
        QTest::addColumn<std::size_t>("size");
        QTest::addColumn<int>("released");
        QTest::newRow("GeneratorInfo") << sizeof(GeneratorInfo) << 152;
        QTest::newRow("Parameter") << sizeof(Parameter) << 208;
        QTest::newRow("Random") << sizeof(Random) << 8;
        QTest::newRow("Raster<Cell>") << sizeof(Raster<Cell>) << 32;
        QTest::newRow("Cell") << sizeof(Cell) << 2;
        QTest::newRow("Legend") << sizeof(Legend) << 96;
        QTest::newRow("Terrain") << sizeof(Terrain) << 120;
        QTest::newRow("EntityType") << sizeof(EntityType) << 152;
        QTest::newRow("MapObject") << sizeof(MapObject) << 232;
        QTest::newRow("Property") << sizeof(Property) << 192;
        QTest::newRow("Prefab") << sizeof(Prefab) << 264;
        QTest::newRow("Socket") << sizeof(Socket) << 48;
        QTest::newRow("FrameMarks") << sizeof(FrameMarks) << 40;
        QTest::newRow("FrameMarks::Arrow") << sizeof(FrameMarks::Arrow) << 24;
        QTest::newRow("GenerationError") << sizeof(GenerationError) << 32;
    }

    void theTypesThatPluginsShareKeepTheirSizes()
    {
        if (QSysInfo::buildAbi() != "x86_64-little_endian-lp64")
            QSKIP("The sizes are those of x86-64.");
        QFETCH(std::size_t, size);
        QTEST(int(size), "released");
    }
};

MAPWRIGHT_SUITE(InterfaceTest)

} // namespace mapwright::test

#include "interface_test.moc"
