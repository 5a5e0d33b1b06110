#include "core/base/limits.h"
#include "core/edit/object_geometry.h"
#include "editor/features/inspector/inspector_rows.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/widgets/lenses.h"

#include <QPlainTextEdit>

namespace mapwright {

void addObjectRows(Form& form, Context& context)
{
    Workspace& workspace = context.workspace;
    using namespace controls;
    constexpr double reach = limits::objectReach / 4;
    const Lens<MapObject> lens = selectedObjects(workspace);
    const MapObject first = lens.read();
    const qsizetype count = workspace.selection().objects().size();
    if (count > 1)
        form.addNote(Tr::tr("Objects selected: %1. A change applies to them all.").arg(count));

    form.add(text(lens.field(Tr::tr("Name"), &MapObject::name)));
    const auto retype = [isEntity = first.isEntity()](MapObject& object, const QVariant& type) {
        if (object.isEntity() == isEntity)
            object.type = type.toString();
    };
    const Field type =
        lens.field(Tr::tr("Type"), [](const MapObject& object) { return object.type; }, retype, {});
    form.add(first.isEntity() ? choice(type, entityChoices(workspace.project(), workspace.level()))
                              : text(type));
    form.add(flag(lens.field(Tr::tr("Visible"), &MapObject::visible)));
    if (count > 1)
        return;

    const QString inCells = Tr::tr("In cells");
    form.add(number(
        lens.field(
            Tr::tr("X"), [](MapObject& object) -> auto& { return object.position.rx(); }, inCells),
        -reach, reach));
    form.add(number(
        lens.field(
            Tr::tr("Y"), [](MapObject& object) -> auto& { return object.position.ry(); }, inCells),
        -reach, reach));
    if (first.shape == MapObject::Shape::Point)
        return;
    if (!first.hasPoints()) {
        constexpr double least = 1.0 / 16;
        form.add(
            number(lens.field(
                       Tr::tr("Width"),
                       [](MapObject& object) -> auto& { return object.size.rwidth(); }, inCells),
                   least, reach));
        form.add(
            number(lens.field(
                       Tr::tr("Height"),
                       [](MapObject& object) -> auto& { return object.size.rheight(); }, inCells),
                   least, reach));
    }
    form.add(number(lens.field(
                        Tr::tr("Rotation"), [](const MapObject& object) { return object.rotation; },
                        [](MapObject& object, const QVariant& degrees) {
                            setRotation(object, degrees.toDouble());
                        },
                        {}),
                    -360, 360, "°"));
    if (first.shape != MapObject::Shape::Text)
        return;
    const Control words = paragraph(lens.field(Tr::tr("Text"), &MapObject::text));
    form.add(words);
    form.add(integer(lens.field(
                         Tr::tr("Text size"),
                         [](MapObject& object) -> auto& { return object.textStyle.pixelSize; },
                         Tr::tr("In pixels")),
                     1, 512));
    form.add(colour(lens.field(Tr::tr("Colour"),
                               [](MapObject& object) -> auto& { return object.textStyle.colour; }),
                    true));
    if (context.tools.current().options().testFlag(Tool::ObjectShape)) {
        // It has just been drawn, and what is typed next is its text.
        QTimer::singleShot(0, words.widget, [edit = qobject_cast<QPlainTextEdit*>(words.widget)] {
            edit->setFocus();
            edit->selectAll();
        });
    }
}

} // namespace mapwright
