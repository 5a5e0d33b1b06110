#include "core/formats/files.h"
#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QColorDialog>

namespace mapwright::test {

namespace {

void addProperty(User& user, const QString& name, const QString& type, const QString& choices = {})
{
    user.inDialogs([&] { user.clickButton("inspector/Add property"); }, {[&] {
                       user.enter("Name", name);
                       user.pick("Type", type);
                       if (!choices.isEmpty())
                           user.enter("Choices", choices);
                       user.clickButton("OK");
                   }});
}

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:

    void everyPropertyTypeIsEditedAndSaved()
    {
        using enum Property::Type;
        User user("M..$");
        user.press("V");
        user.click({0, 0});
        addProperty(user, "note", "Text");
        user.enter("inspector/note", "Big tough");
        addProperty(user, "health", "Whole number");
        user.enter("inspector/health", "-12");
        addProperty(user, "speed", "Decimal number");
        user.enter("inspector/speed", "0.125");
        addProperty(user, "asleep", "Yes or no");
        user.clickButton("inspector/asleep");
        addProperty(user, "tint", "Colour");
        user.inDialogs(
            [&] { user.clickButton("inspector/tint"); }, {[&] {
                user.window().findChild<QColorDialog*>()->setCurrentColor({10, 20, 30, 40});
                user.clickButton("OK");
            }});
        addProperty(user, "script", "File");
        user.enter("inspector/script", user.file("orc.lua"));
        addProperty(user, "mood", "One of a list", "calm\nangry");
        user.pick("inspector/mood", "angry");
        addProperty(user, "guards", "Object reference");
        user.clickButton("inspector/guards");
        user.click({3, 0});

        const MapObject& treasure = user.level().layers.back().as<ObjectLayer>()->paint.last();
        QCOMPARE(treasure.type, "treasure");
        const Properties expected{{"note", String, "Big tough"},
                                  {"health", Int, -12},
                                  {"speed", Float, 0.125},
                                  {"asleep", Bool, true},
                                  {"tint", Colour, QColor(10, 20, 30, 40)},
                                  {"script", File, user.file("orc.lua")},
                                  {"mood", Enum, "angry", {"calm", "angry"}},
                                  {"guards", Object, treasure.id}};
        const Properties actual = user.selectedObject().properties;
        for (qsizetype index = 0; index < expected.size(); ++index)
            QCOMPARE(actual.value(index).value, expected[index].value);
        QVERIFY(actual == expected);
        user.saveAs(user.file("all.mapwright"));
        QVERIFY(openProject(user.file("all.mapwright")) == user.project());
    }

    void fieldsChangeTheSelectedObjects()
    {
        User user("M.M..");
        user.press("V");
        user.click({2, 0});
        user.enter("inspector/X", "4");
        user.enter("inspector/Name", "boss");
        QCOMPARE(user.selectedObject().name, "boss");
        user.press("Ctrl+A");
        user.pick("inspector/Type", "Treasure");
        QCOMPARE(user.rows(), "$...$");
        QCOMPARE(user.undoSteps(), 3);
    }

    void levelsAndLayersHavePropertiesToo()
    {
        User user("..");
        addProperty(user, "music", "Text");
        user.clickTab("inspector/What to inspect", "Layer");
        addProperty(user, "depth", "Whole number");
        QCOMPARE(user.level().properties.value(0).name, "music");
        QCOMPARE(user.workspace().layer()->properties.value(0).name, "depth");
        user.pickFromMenu("inspector/More", "Remove property");
        QVERIFY(user.workspace().layer()->properties.isEmpty());
    }

    void whatIsBeingTypedIsSaved()
    {
        User user("..");
        user.saveAs(user.file("typed.mapwright"));
        user.holdOn(user.control("inspector/Name"), {8, 8});
        user.letGo();
        user.press("Ctrl+A");
        user.type("Crypt");
        user.press("Ctrl+S");
        QCOMPARE(openProject(user.file("typed.mapwright")).levels[0].name, "Crypt");
    }
};

MAPWRIGHT_SUITE(InspectorTest)

} // namespace mapwright::test

#include "inspector_test.moc"
