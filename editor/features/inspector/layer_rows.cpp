#include "core/base/limits.h"
#include "editor/features/inspector/inspector_rows.h"
#include "editor/ui/dialogs/image_file.h"
#include "editor/ui/dialogs/property_rows.h"
#include "editor/ui/widgets/bindings.h"

namespace mapwright {

namespace {

void addImageRows(Form& form, const Binding<Layer>& binding, const QString& folder)
{
    using namespace controls;
    const auto setImage = [](Layer& layer, const QVariant& file) {
        if (!file.toString().isEmpty())
            requireImage(file.toString());
        layer.as<ImageLayer>()->image = file.toString();
    };
    form.add(path(binding.field(Tr::tr("Image"),
                                [](const Layer& layer) { return layer.as<ImageLayer>()->image; },
                                setImage, {}),
                  folder, [&form](const QString& now) { return askForImage(&form, now); }));
    const QString inPixels = Tr::tr("In pixels");
    form.add(integer(binding.field(
                         Tr::tr("X"),
                         [](Layer& layer) -> auto& { return layer.as<ImageLayer>()->offset.rx(); },
                         inPixels),
                     -limits::imageSide, limits::imageSide));
    form.add(integer(binding.field(
                         Tr::tr("Y"),
                         [](Layer& layer) -> auto& { return layer.as<ImageLayer>()->offset.ry(); },
                         inPixels),
                     -limits::imageSide, limits::imageSide));

    form.add(flag(binding.field(Tr::tr("Repeat horizontally"), [](Layer& layer) -> auto& {
        return layer.as<ImageLayer>()->repeatsX;
    })));
    form.add(flag(binding.field(Tr::tr("Repeat vertically"), [](Layer& layer) -> auto& {
        return layer.as<ImageLayer>()->repeatsY;
    })));
}

void addDrawingRows(Form& form, const Binding<Layer>& binding)
{
    using namespace controls;
    constexpr double reach = limits::imageSide;
    form.addHeading(Tr::tr("Drawing"));
    const QString inPixels = Tr::tr("In pixels");
    form.add(number(
        binding.field(
            Tr::tr("Offset X"), [](Layer& layer) -> auto& { return layer.offset.rx(); }, inPixels),
        -reach, reach));
    form.add(number(
        binding.field(
            Tr::tr("Offset Y"), [](Layer& layer) -> auto& { return layer.offset.ry(); }, inPixels),
        -reach, reach));
    const QString scrolling =
        Tr::tr("How fast the game scrolls this layer. View > Preview parallax shows it.");
    form.add(number(binding.field(
                        Tr::tr("Parallax X"),
                        [](Layer& layer) -> auto& { return layer.parallax.rx(); }, scrolling),
                    -100, 100));
    form.add(number(binding.field(
                        Tr::tr("Parallax Y"),
                        [](Layer& layer) -> auto& { return layer.parallax.ry(); }, scrolling),
                    -100, 100));
    form.add(colour(binding.field(
                        Tr::tr("Tint"),
                        [](const Layer& layer) {
                            return layer.tint.isValid() ? layer.tint : QColor(Qt::white);
                        },
                        [](Layer& layer, const QVariant& value) {
                            const auto tint = value.value<QColor>();
                            layer.tint = tint == Qt::white ? QColor() : tint;
                        },
                        Tr::tr("Multiplies the layer's colours. White changes nothing.")),
                    true));
}

} // namespace

void addLayerRows(Form& form, Workspace& workspace)
{
    using namespace controls;
    const Binding<Layer> binding = currentLayer(workspace);
    form.add(text(binding.field(
        Tr::tr("Name"), [](const Layer& layer) { return layer.name; },
        [](Layer& layer, const QVariant& value) {
            if (const QString name = value.toString().simplified(); !name.isEmpty())
                layer.name = name;
        },
        {})));
    form.add(flag(binding.field(Tr::tr("Visible"), &Layer::visible)));
    form.add(flag(binding.field(Tr::tr("Locked"), &Layer::locked)));
    form.add(slider(opacityField(workspace), 0, 100, 0, "%"));
    form.add(text(binding.field(Tr::tr("Class"), &Layer::className),
                  classNamesFor(workspace.legend(), "layer")));
    if (workspace.layer()->as<ObjectLayer>())
        form.add(flag(binding.field(
            Tr::tr("Draw from top to bottom"),
            [](Layer& layer) -> auto& { return layer.as<ObjectLayer>()->drawsTopDown; },
            Tr::tr("Objects that are lower on the map are drawn in front. Otherwise they are drawn "
                   "in the order of the list."))));
    if (workspace.layer()->as<ImageLayer>())
        addImageRows(form, binding, workspace.document().folder());
    addDrawingRows(form, binding);
}

} // namespace mapwright
