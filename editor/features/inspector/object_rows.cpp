#include "core/base/limits.h"
#include "core/edit/object_geometry.h"
#include "core/edit/templates.h"
#include "core/formats/registry.h"
#include "core/model/object_pixels.h"
#include "editor/features/inspector/inspector_rows.h"
#include "editor/ui/dialogs/property_rows.h"
#include "editor/ui/widgets/bindings.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/widgets/mixed_values.h"

#include <QFileInfo>
#include <QPlainTextEdit>

namespace mapwright {

namespace {

/// Adds a row whose label shows whether the object overrides that part of its template.
void addTemplateRow(Form& form, Workspace& workspace, Control control, TemplateLink::Part part)
{
    const Binding<MapObject> binding = selectedObjects(workspace);
    if (workspace.level().templateOf(binding.read()))
        control.isOverride = [&workspace, binding, part] {
            return (overriddenParts(workspace.project(), workspace.level(), binding.read()) &
                    part) != 0;
        };
    form.add(control);
}

/// Returns a binding to the position and size of the selected object, in the unit that is shown.
/// Pixels are Tiled's.
Binding<ObjectPixels> selectedLengths(Workspace& workspace)
{
    const Binding<MapObject> binding = selectedObjects(workspace);
    const bool isInPixels = showsPixels(workspace);
    const auto tilesetOf = [&workspace](const MapObject& object) {
        return workspace.project().tileset(object.tile.tilesetId());
    };
    // A map document stores an entity as a rectangle, whose position is its top left corner.
    const auto storedShapeOf =
        [isMap = isMapDocument(workspace.document().path())](const MapObject& object) {
            return isMap && object.isEntity() ? MapObject::Shape::Rectangle : object.shape;
        };
    const auto lengthsOf = [=, &workspace](MapObject object) {
        object.shape = storedShapeOf(object);
        return isInPixels ? ObjectSpace::of(workspace.level()).pixelsOf(object, tilesetOf(object))
                          : ObjectPixels{object.position, object.size};
    };
    const auto write = [=, &workspace](const QString& label, const auto& change, int mergeId) {
        binding.write(
            label,
            [&](MapObject& object) {
                ObjectPixels lengths = lengthsOf(object);
                change(lengths);
                const MapObject::Shape shape = std::exchange(object.shape, storedShapeOf(object));
                if (isInPixels)
                    ObjectSpace::of(workspace.level())
                        .setPixels(object, lengths, tilesetOf(object));
                else
                    std::tie(object.position, object.size) =
                        std::tie(lengths.position, lengths.size);
                object.shape = shape;
            },
            mergeId);
    };
    return {[=] { return lengthsOf(binding.read()); }, write};
}

void addGeometryRows(Form& form, Workspace& workspace)
{
    using namespace controls;
    const auto setUnit = [&workspace](const QVariant& isPixels, int) {
        ToolOptions options = workspace.options();
        options.showsPixels = isPixels.toBool();
        workspace.setOptions(options);
    };
    const bool isInPixels = showsPixels(workspace);
    form.add(choice({Tr::tr("Unit"), Tr::tr("Pixels are the numbers that Tiled shows."),
                     [isInPixels] { return int(isInPixels); }, setUnit},
                    numbered({Tr::tr("Cells"), Tr::tr("Pixels")})));

    // A suffix has no plural forms, and the row above names the unit.
    const QString unit = isInPixels ? Tr::tr(" px") : QString();
    const double reach = limits::objectReach / 4 *
                         (isInPixels ? ObjectSpace::of(workspace.level()).unit.height() : 1);
    const Binding<ObjectPixels> lengths = selectedLengths(workspace);
    form.add(number(
        lengths.field(Tr::tr("X"), [](ObjectPixels& all) -> auto& { return all.position.rx(); }),
        -reach, reach, unit));
    form.add(number(
        lengths.field(Tr::tr("Y"), [](ObjectPixels& all) -> auto& { return all.position.ry(); }),
        -reach, reach, unit));
    const Binding<MapObject> binding = selectedObjects(workspace);
    const MapObject first = binding.read();
    if (first.shape == MapObject::Shape::Point)
        return;
    if (!first.hasPoints()) {
        const double minimum = !first.isSprite() ? 0 : isInPixels ? 1 : 1.0 / 16;
        addTemplateRow(
            form, workspace,
            number(lengths.field(Tr::tr("Width"),
                                 [](ObjectPixels& all) -> auto& { return all.size.rwidth(); }),
                   minimum, reach, unit),
            TemplateLink::Size);
        addTemplateRow(
            form, workspace,
            number(lengths.field(Tr::tr("Height"),
                                 [](ObjectPixels& all) -> auto& { return all.size.rheight(); }),
                   minimum, reach, unit),
            TemplateLink::Size);
    }
    addTemplateRow(
        form, workspace,
        number(binding.field(
                   Tr::tr("Rotation"), [](const MapObject& object) { return object.rotation; },
                   [](MapObject& object, const QVariant& degrees) {
                       setRotation(object, degrees.toDouble());
                   },
                   {}),
               -360, 360, "°"),
        TemplateLink::Rotation);
}

} // namespace

bool showsPixels(const Workspace& workspace)
{
    return workspace.options().showsPixels.value_or(!workspace.level().tiled.tilesets.isEmpty());
}

void addObjectRows(Form& form, Context& context, const ObjectComparison& comparison)
{
    Workspace& workspace = context.workspace;
    using namespace controls;
    const Binding<MapObject> binding = selectedObjects(workspace);
    const MapObject first = binding.read();
    const qsizetype count = workspace.selection().objects().size();
    if (count > 1)
        form.addNote(
            Tr::tr("%n object(s) selected. A change applies to them all.", nullptr, int(count)));
    else if (!first.link->path.isEmpty())
        form.addNote(Tr::tr("Follows the template %1, except in the bold rows.")
                         .arg(QFileInfo(first.link->path).fileName()));
    const auto shared = [&](const Control& control, bool (ObjectComparison::*differ)() const) {
        return count > 1 ? allowingMixed(control, std::bind_front(differ, &comparison)) : control;
    };
    addTemplateRow(form, workspace,
                   shared(text(binding.field(Tr::tr("Name"), &MapObject::name)),
                          &ObjectComparison::namesDiffer),
                   TemplateLink::Name);
    const auto retype = [&workspace, isEntity = first.isEntity()](MapObject& object,
                                                                  const QVariant& type) {
        if (object.isEntity() == isEntity)
            workspace.legend().retype(object, type.toString());
    };
    const Field type =
        binding.field(first.isEntity() ? Tr::tr("Type") : Tr::tr("Class"),
                      [](const MapObject& object) { return object.type; }, retype, {});
    addTemplateRow(form, workspace,
                   shared(first.isEntity()
                              ? choice(type, entityChoices(workspace.project(), workspace.level()))
                              : text(type, classNamesFor(workspace.legend(), "object")),
                          &ObjectComparison::typesDiffer),
                   TemplateLink::Class);
    addTemplateRow(form, workspace,
                   shared(flag(binding.field(Tr::tr("Visible"), &MapObject::visible)),
                          &ObjectComparison::visibilityDiffers),
                   TemplateLink::Visible);
    if (count > 1)
        return;
    addGeometryRows(form, workspace);
    if (first.shape != MapObject::Shape::Text)
        return;
    const Control words = paragraph(binding.field(Tr::tr("Text"), &MapObject::text));
    addTemplateRow(form, workspace, words, TemplateLink::Shape);
    form.add(
        integer(binding.field(
                    Tr::tr("Text size"),
                    [](MapObject& object) -> auto& { return object.textStyle.edit().pixelSize; },
                    Tr::tr("In pixels")),
                1, 512));
    form.add(colour(
        binding.field(Tr::tr("Colour"),
                      [](MapObject& object) -> auto& { return object.textStyle.edit().colour; }),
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
