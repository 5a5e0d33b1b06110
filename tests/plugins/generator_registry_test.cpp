#include "tests/plugins/trial.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace mapwright::test {

namespace {

class Declared : public Generator {
public:
    explicit Declared(GeneratorInfo info) : m_info(std::move(info)) {}

    GeneratorInfo info() const override { return m_info; }
    void generate(Generation& /*generation*/) const override {}

private:
    GeneratorInfo m_info;
};

GeneratorRegistry loadAfter(const QString& folder)
{
    return GeneratorRegistry::load(QStringList{folder} + GeneratorRegistry::standardFolders());
}

} // namespace

class GeneratorRegistryTest : public QObject {
    Q_OBJECT

private slots:
    void shippedGeneratorsExplainThemselves()
    {
        QCOMPARE(shippedGenerators().problems(), {});
        for (const char* id : {"cave", "island", "rooms"}) {
            const GeneratorInfo& info = shippedGenerators().require(id).info;
            QVERIFY(!info.name.isEmpty() && !info.description.isEmpty());
            QCOMPARE(Trial(id).level.theme, info.theme);
            for (const Parameter& parameter : info.parameters)
                QVERIFY(!parameter.label.isEmpty() && parameter.help.endsWith(u'.'));
        }
    }

    void badModulesAreReportedAndTheRestCarryOn()
    {
        const GeneratorRegistry registry = loadAfter(MAPWRIGHT_TEST_MODULES);
        const QStringList& problems = registry.problems();
        QCOMPARE(problems.size(), 3);
        QVERIFY(problems[0].contains("missing_symbol") && problems[0].contains("missingSymbol"));
        QVERIFY(problems[1].contains("other_interface") && problems[1].contains("Generator/1"));
        QVERIFY(problems[2].contains("throws_on_load") && problems[2].contains("no declarations"));

        QCOMPARE(Trial("faulty", {}, registry).failure<GenerationError>(),
                 "The generator \"faulty\" failed: index past the end");
        QVERIFY(Trial("cave", {}, registry).run(1).cells == Trial("cave").run(1).cells);
    }

    void aDamagedFileIsReportedAndOtherFilesAreIgnored()
    {
        const QTemporaryDir folder;
        const QString module =
            QDir(MAPWRIGHT_TEST_MODULES).entryInfoList({"throws_on_run.*"})[0].filePath();
        const QString damaged = folder.filePath("damaged." + QFileInfo(module).suffix());
        QVERIFY(QFile::copy(module, damaged) && QFile::resize(damaged, 1000));
        QVERIFY(QFile::copy(module, folder.filePath("notes.txt")));

        const GeneratorRegistry registry = loadAfter(folder.path());
        QCOMPARE(registry.problems().size(), 1);
        QVERIFY(registry.problems()[0].contains("damaged"));
        QCOMPARE(registry.entries().size(), shippedGenerators().entries().size());
    }

    void theEnvironmentAddsFolders()
    {
        qputenv("MAPWRIGHT_PLUGIN_PATH", MAPWRIGHT_TEST_MODULES);
        const auto registry = GeneratorRegistry::load(GeneratorRegistry::standardFolders());
        qunsetenv("MAPWRIGHT_PLUGIN_PATH");
        QVERIFY(registry.find("faulty") && registry.find("cave"));
    }

    void ofTwoWithOneIdTheFirstWins()
    {
        const Declared first({.id = "twin", .version = 1});
        const Declared second({.id = "twin", .version = 2});
        GeneratorRegistry registry;
        registry.add(first);
        registry.add(second);
        QCOMPARE(registry.entries().size(), 1);
        QCOMPARE(registry.require("twin").info.version, 1);
    }

    void unsoundDeclarationsAreRefused()
    {
        const Parameter sound = Parameter::flag("sound", true, {}, {});
        const QList<GeneratorInfo> infos{
            {.id = "Not an id"},
            {.id = "flat", .defaultSize = {0, 5}},
            {.id = "dotted", .parameters = {Parameter::flag("a.b", true, {}, {})}},
            {.id = "beyond", .parameters = {Parameter::integer("size", 9, 0, 5, {}, {})}},
            {.id = "twice", .parameters = {sound, sound}},
        };
        for (const GeneratorInfo& info : infos)
            QVERIFY_THROWS_EXCEPTION(Error, GeneratorRegistry().add(Declared(info)));
    }
};

MAPWRIGHT_SUITE(GeneratorRegistryTest)

} // namespace mapwright::test

#include "generator_registry_test.moc"
