#include "core/base/limits.h"
#include "core/edit/object_geometry.h"
#include "editor/features/inspector/inspector_rows.h"
#include "editor/ui/widgets/bindings.h"
#include "editor/ui/widgets/legend_icons.h"

#include <QPlainTextEdit>

namespace mapwright {

void addObjectRows(Form& form, Context& context)
{
    Workspace& workspace = context.workspace;
    using namespace controls;
    constexpr double reach = limits::objectReach / 4;
    const Binding<MapObject> binding = selectedObjects(workspace);
    const MapObject first = binding.read();
    const qsizetype count = workspace.selection().objects().size();
    if (count > 1)
        form.addNote(Tr::tr("Objects selected: %1. A change applies to them all.").arg(count));

    form.add(text(binding.field(Tr::tr("Name"), &MapObject::name)));
    const auto retype = [isEntity = first.isEntity()](MapObject& object, const QVariant& type) {
        if (object.isEntity() == isEntity)
            object.type = type.toString();
    };
    const Field type = binding.field(
        Tr::tr("Type"), [](const MapObject& object) { return object.type; }, retype, {});
    form.add(first.isEntity() ? choice(type, entityChoices(workspace.project(), workspace.level()))
                              : text(type));
    form.add(flag(binding.field(Tr::tr("Visible"), &MapObject::visible)));
    if (count > 1)
        return;

    const QString inCells = Tr::tr("In cells");
    form.add(number(
        binding.field(
            Tr::tr("X"), [](MapObject& object) -> auto& { return object.position.rx(); }, inCells),
        -reach, reach));
    form.add(number(
        binding.field(
            Tr::tr("Y"), [](MapObject& object) -> auto& { return object.position.ry(); }, inCells),
        -reach, reach));
    if (first.shape == MapObject::Shape::Point)
        return;
    if (!first.hasPoints()) {
        constexpr double minimum = 1.0 / 16;
        form.add(
            number(binding.field(
                       Tr::tr("Width"),
                       [](MapObject& object) -> auto& { return object.size.rwidth(); }, inCells),
                   minimum, reach));
        form.add(
            number(binding.field(
                       Tr::tr("Height"),
                       [](MapObject& object) -> auto& { return object.size.rheight(); }, inCells),
                   minimum, reach));
    }
    form.add(number(binding.field(
                        Tr::tr("Rotation"), [](const MapObject& object) { return object.rotation; },
                        [](MapObject& object, const QVariant& degrees) {
                            setRotation(object, degrees.toDouble());
                        },
                        {}),
                    -360, 360, "°"));
    if (first.shape != MapObject::Shape::Text)
        return;
    const Control words = paragraph(binding.field(Tr::tr("Text"), &MapObject::text));
    form.add(words);
    form.add(integer(binding.field(
                         Tr::tr("Text size"),
                         [](MapObject& object) -> auto& { return object.textStyle.pixelSize; },
                         Tr::tr("In pixels")),
                     1, 512));
    form.add(
        colour(binding.field(Tr::tr("Colour"),
                             [](MapObject& object) -> auto& { return object.textStyle.colour; }),
               true));
    if (context.tools.current().options().testFlag(Tool::ObjectShape)) {
        // The object has just been drawn, so the user will type its text next.
        QTimer::singleShot(0, words.widget, [edit = qobject_cast<QPlainTextEdit*>(words.widget)] {
            edit->setFocus();
            edit->selectAll();
        });
    }
}

} // namespace mapwright
