#include "core/formats/files.h"
#include "core/formats/project/project_json.h"
#include "tests/core/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace mapwright::test {

/// Long lists of tile numbers do not go through Qt's parser. Nothing may show that.
class JsonTilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QByteArray mapWith(const QByteArray& numbers, const QByteArray& more = {})
    {
        return R"({"orientation": "orthogonal", "width": 10, "height": 10, "tilewidth": 8, "tileheight": 8,)"
               R"("tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "tilecount": 99}],)"
               R"("layers": [{"type": "tilelayer", "id": 1, "width": 10, "height": 10, "data" : [)" +
               numbers + "]}]" + more + '}';
    }

    static QByteArray zeros(int count) { return QByteArray("0, ").repeated(count); }

    Level open(const QByteArray& bytes) const
    {
        writeFile(m_folder.filePath("a.tmj"), bytes);
        return openProject(m_folder.filePath("a.tmj")).levels.first();
    }

private slots:
    void anyLayoutGivesTheSameTiles()
    {
        Random random(1);
        const QByteArrayList spaces{"", " ", "\n\t\t", "\r\n    "};
        for (int round = 0; round < 20; ++round) {
            QList<int> numbers;
            QByteArrayList texts;
            for (int cell = 0; cell < 100; ++cell) {
                numbers << between(random, 0, 99);
                texts << spaces[between(random, 0, 3)] + QByteArray::number(numbers.last()) +
                             (between(random, 0, 9) == 0 ? ".0" : "") +
                             spaces[between(random, 0, 3)];
            }
            // An exponent leaves the list to Qt.
            if (round % 2 == 1)
                texts.last() = QByteArray::number(numbers.last()) + "e0";
            const Level level = open(mapWith(texts.join(',')));
            forEachCell(level.bounds(), [&](QPoint at) {
                const TileRef tile = level.content<TileLayer>(1)->tiles.at(at);
                QCOMPARE(tile.isNull() ? 0 : tile.index() + 1, numbers[at.y() * 10 + at.x()]);
            });
        }
    }

    void aWrongNumberIsNamedByItsCell()
    {
        for (const char* number : {"-1", "1.5", "4294967296", "1 2", "", "\"1\"", "null"})
            VERIFY_CONTAINS(
                errorOf([&] { open(mapWith(zeros(43) + number + ", " + zeros(55) + '0')); }),
                "a.tmj: layers[0]: cell 3,4 does not hold a tile number");
        VERIFY_CONTAINS(errorOf([&] { open(mapWith(zeros(98) + '0')); }),
                        "layers[0]: the data holds 99");
    }

    /// A project's reader gives all of the text to Qt.
    void anErrorHasItsPlaceInTheWholeText()
    {
        const QByteArray numbers = zeros(50) + '\n' + zeros(49) + '0';
        for (const QByteArray& text :
             {mapWith(numbers, ", oops"), mapWith(numbers).replace("\"id\"", "id"),
              mapWith(numbers).chopped(3),
              mapWith(numbers, R"(, "a": {"data": [)" + numbers + "] 1}")}) {
            const QString expected = errorOf([&] { readProject(text, {}); });
            VERIFY_CONTAINS(expected, "column");
            VERIFY_CONTAINS(errorOf([&] { open(text); }), expected);
        }
    }

    void aTextThatLooksLikeTileDataStaysAText()
    {
        const QByteArray list = '[' + zeros(99) + "0]";
        const Level level = open(
            mapWith(zeros(99) + '0',
                    R"(, "properties": [{"name": "a", "type": "string", "value": "\"data\": )" +
                        list + "\"}]"));
        QCOMPARE(level.properties.first().value, QString("\"data\": " + list));
    }
};

MAPWRIGHT_SUITE(JsonTilesTest)

} // namespace mapwright::test

#include "json_tiles_test.moc"
