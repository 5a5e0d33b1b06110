#include "tests/support/suite.h"

#include <QTest>
#include <QXmlStreamReader>

namespace mapwright::test {

class PluralsTest : public QObject {
    Q_OBJECT

private slots:
    void aCountChoosesItsEnglishForm()
    {
        const auto cutOff = [](int cells) {
            return QCoreApplication::translate(
                "Mapwright", "An area of %n cell(s) is cut off from the start.", nullptr, cells);
        };
        QCOMPARE(cutOff(1), "A single cell is cut off from the start.");
        QCOMPARE(cutOff(2), "An area of 2 cells is cut off from the start.");
        QCOMPARE(cutOff(0), "An area of 0 cells is cut off from the start.");
    }

    void everyFormOfTheCatalogueIsInstalled()
    {
        QFile file(QFINDTESTDATA("../../translations/english_plurals.ts"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QByteArray context;
        QByteArray source;
        int count = 0;
        int forms = 0;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name") {
                context = xml.readElementText().toUtf8();
            } else if (xml.name() == u"source") {
                source = xml.readElementText().toUtf8();
                count = 0;
            } else if (xml.name() == u"numerusform") {
                ++count;
                ++forms;
                QCOMPARE(QCoreApplication::translate(context, source, nullptr, count),
                         xml.readElementText().replace("%n", QString::number(count)));
            }
        }
        QVERIFY(forms > 100);
    }

    void aTextOfAnotherPluginShowsNoBrackets()
    {
        const char* text = "%n torch(es) and lamp(s), in rows (s)";
        QCOMPARE(QCoreApplication::translate("Lights", text, nullptr, 1),
                 "1 torch and lamp, in rows (s)");
        QCOMPARE(QCoreApplication::translate("Lights", text, nullptr, 3),
                 "3 torches and lamps, in rows (s)");
        QCOMPARE(QCoreApplication::translate("Lights", "lamp(s)"), "lamp(s)");
    }
};

MAPWRIGHT_SUITE(PluralsTest)

} // namespace mapwright::test

#include "plurals_test.moc"
