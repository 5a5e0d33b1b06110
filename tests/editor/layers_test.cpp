#include "tests/editor/user.h"
#include "tests/support/suite.h"

#include <QSlider>

namespace mapwright::test {

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void layersAreAddedRenamedAndRegrouped()
    {
        User user("..");
        user.pickFromMenu("layers/Add layer", "New tile layer");
        const int tiles = user.workspace().layerId();
        user.clickRow("layers/Layers", "tiles");
        user.press("F2");
        user.type("decor\n");
        QCOMPARE(user.level().layer(tiles)->name, "decor");

        user.choose("layer.addGroup");
        const int group = user.workspace().layerId();
        user.clickRow("layers/Layers", "decor");
        user.press("Ctrl+Shift+Up");
        QCOMPARE(user.level().layer(group)->children.size(), 1U);
        user.press("Ctrl+Shift+Up Ctrl+Shift+Up");
        QCOMPARE(user.level().layers.back().id, tiles);
        user.choose("layer.delete");
        QVERIFY(!user.level().layer(tiles));
        QVERIFY(user.workspace().layer());
    }

    void theEyeAndTheLockAreClicked()
    {
        User user("..");
        const QString name = user.workspace().layer()->name;
        user.clickRow("layers/Layers", name, 1);
        QVERIFY(!user.workspace().layer()->visible);
        user.click({0, 0});
        QVERIFY(user.sees("is hidden"));
        user.clickRow("layers/Layers", name, 2);
        QVERIFY(user.workspace().layer()->locked);
        QCOMPARE(user.rows(), "..");
    }

    void anOpacityDragIsOneStep()
    {
        User user("..");
        auto& slider = user.control<QSlider>("layers/Opacity");
        user.holdOn(slider, {slider.width() - 5, slider.height() / 2});
        user.moveOn(slider, slider.rect().center());
        user.moveOn(slider, {0, slider.height() / 2});
        user.letGo();
        QCOMPARE(user.workspace().layer()->opacity, 0);
        QCOMPARE(user.undoSteps(), 1);
    }

    void aDuplicateStandsAlone()
    {
        User user("#~");
        const QString original = user.workspace().layer()->name;
        user.press("Ctrl+Shift+D");
        user.choose("layer.lower");
        user.clickRow("layers/Layers", original);
        user.choose("layer.delete");
        QCOMPARE(user.rows(), "#~");
        QCOMPARE(user.level().baseLayers.terrain, 0);
    }

    void aDroppedImageBecomesALayer()
    {
        User user("..");
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(user.file("sign.png")));
        user.inDialogs([&] { user.drop(user.file("sign.png")); },
                       {[&] { user.clickButton("Add as an image layer"); }});
        QTRY_VERIFY(user.workspace().layer()->as<ImageLayer>());
        QCOMPARE(user.workspace().layer()->as<ImageLayer>()->image, user.file("sign.png"));

        writeFile(user.file("broken.png"), "no picture");
        user.inDialogs([&] { user.drop(user.file("broken.png")); },
                       {user.replying("broken.png", QMessageBox::Ok)});
        QCOMPARE(user.undoSteps(), 1);
    }

    void paintingWorksWithNoLayerLeft()
    {
        User user("..");
        user.choose("layer.delete");
        user.choose("layer.delete");
        QVERIFY(user.sees("no layers"));
        user.click({0, 0});
        QCOMPARE(user.rows(), "# ");
    }
};

MAPWRIGHT_SUITE(LayersTest)

} // namespace mapwright::test

#include "layers_test.moc"
