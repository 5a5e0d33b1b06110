#include "editor/features/art/collision_page.h"

#include "core/model/inherited_properties.h"
#include "core/themes/tile_edits.h"
#include "editor/features/art/shape_editor.h"
#include "editor/ui/dialogs/property_rows.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/overlay_painter.h"
#include "editor/ui/widgets/tile_sheet.h"

#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace mapwright {

CollisionPage::CollisionPage(const EditedTileset& edited)
    : m_edited(edited), m_art(edited.workspace.project(), QSize(16, 16)), m_editor(new ShapeEditor),
      m_form(new Form(0))
{
    using enum MapObject::Shape;
    const Control drawn =
        controls::choice({Tr::tr("Shape"),
                          Tr::tr("The shape that you draw next"),
                          {},
                          [this](const QVariant& shape, int) {
                              m_editor->setDrawnShape(MapObject::Shape(shape.toInt()));
                          }},
                         {{Tr::tr("Rectangle"), int(Rectangle)},
                          {Tr::tr("Ellipse"), int(Ellipse)},
                          {Tr::tr("Polygon"), int(Polygon)}});
    QList<QWidget*> buttons{drawn.widget};
    const auto offer = [&](const QString& text, const QString& help,
                           const std::function<QList<MapObject>(const QImage&)>& shapesFor) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        button->setToolTip(plainToolTip(help));
        connect(button, &QPushButton::clicked, this,
                [this, text, shapesFor] { replaceShapes(text, shapesFor); });
        buttons << button;
    };
    offer(Tr::tr("Whole tile"), Tr::tr("Gives each picked tile one rectangle that covers it."),
          [](const QImage& picture) {
              return QList{MapObject{.shape = Rectangle, .size = picture.size()}};
          });
    offer(Tr::tr("Trace"), Tr::tr("Gives each picked tile the outline of its opaque pixels."),
          traceShapes);
    offer(Tr::tr("Clear"), Tr::tr("Removes the shapes of each picked tile."),
          [](const QImage&) { return QList<MapObject>(); });

    QScrollArea* details = scrolling(m_form);
    details->setFixedHeight(130);
    auto* layout = new QVBoxLayout(this);
    QHBoxLayout* row = buttonRow(buttons);
    row->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(m_editor, 1);
    layout->addWidget(details);
    connect(m_editor, &ShapeEditor::selectionChanged, this, &CollisionPage::showShape);
    connect(m_editor, &ShapeEditor::edited, this, [this](const QList<MapObject>& shapes) {
        m_edited.tiles(false).write(
            Tr::tr("Edit collision shapes"),
            [&](TileData& tile) { setCollisionShapes(tile, shapes); }, Document::noMerge);
        showShape();
    });
    connect(&edited.workspace.document(), &Document::imageChanged, this,
            [this](const QString& path) { m_art.forget(path); });
}

QImage CollisionPage::pictureOf(int index)
{
    // Shapes are in the picture's own pixels, whatever size a map draws it at.
    const Tileset tileset = m_edited.tileset();
    return m_art.tile({tileset.id, index}).scaled(tileset.tileRect(index).size());
}

void CollisionPage::replaceShapes(const QString& label,
                                  const std::function<QList<MapObject>(const QImage&)>& shapesFor)
{
    m_edited.binding().write(
        label,
        [&](Tileset& tileset) {
            for (const TileRef tile : m_edited.picker.pickedTiles())
                editTile(tileset, tile.index(), [&](TileData& data) {
                    setCollisionShapes(data, shapesFor(pictureOf(tile.index())));
                });
        },
        Document::noMerge);
}

void CollisionPage::sync()
{
    const QList<TileRef> picked = m_edited.picker.pickedTiles();
    m_editor->setTile(picked.isEmpty() ? QImage() : pictureOf(picked.first().index()),
                      collisionShapesOf(m_edited.tiles().read()));
    showShape();
    m_edited.picker.sheet().setOverlay([tileset = m_edited.tileset()](QPainter& painter, int index,
                                                                      const QRectF& box) {
        constexpr QRgb shapeMark = 0xffff5555;
        const QSize pixels = tileset.tileRect(index).size().expandedTo({1, 1});
        const QTransform toBox =
            QTransform::fromScale(box.width() / pixels.width(), box.height() / pixels.height()) *
            QTransform::fromTranslate(box.x(), box.y());
        painter.setClipRect(box);
        painter.setPen(QColor(shapeMark));
        painter.setBrush(faded(shapeMark, 100));
        for (const MapObject& shape : collisionShapesOf(tileset.tiles.value(index)))
            painter.drawPath(toBox.map(ShapeEditor::outlineOf(shape)));
    });
}

void CollisionPage::showShape()
{
    const int index = m_editor->selected();
    const Binding<TileData> tile = m_edited.tiles(false);
    const auto write = [tile, index](const QString& label, const auto& change, int mergeId) {
        tile.write(
            label,
            [&](TileData& data) {
                QList<MapObject> shapes = collisionShapesOf(data);
                if (index >= 0 && index < shapes.size())
                    change(shapes[index]);
                setCollisionShapes(data, shapes);
            },
            mergeId);
    };
    const Binding<MapObject> shape{
        [tile, index] { return collisionShapesOf(tile.read()).value(index); }, write};
    const Legend& legend = m_edited.workspace.legend();
    const PropertyOwner owner{propertiesIn(shape, &MapObject::properties),
                              membersOfClass(legend, shape.read().type), m_edited.folder(), legend};
    m_form->sync(QVariantList{index} + owner.structure(), [&] {
        if (index < 0) {
            m_form->addNote(Tr::tr("Drag to draw a shape, or click the points of a polygon. Click "
                                   "a shape to move or reshape it, and press Delete to remove it. "
                                   "Hold Shift to draw over another shape."));
            return;
        }
        m_form->add(controls::text(shape.field(Tr::tr("Class"), &MapObject::type),
                                   classNamesFor(legend, "object")));
        addPropertyRows(*m_form, Tr::tr("Properties"), owner);
    });
}

} // namespace mapwright
