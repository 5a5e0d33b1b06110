#include "core/formats/tiled/engines/godot_metadata.h"

#include "core/base/lookup.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace mapwright {

namespace {

/// Returns a valid Godot identifier: only ASCII letters, digits and underscores, and no leading
/// digit.
QString asGodotIdentifier(const QString& name)
{
    static const QRegularExpression separator(R"([\x00-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\x7f])");
    const QString joined = QString(name).replace(separator, "_");
    QString identifier;
    // Other characters are written as hex codes, so that non-Latin names stay distinct.
    for (const QChar character : joined)
        identifier += character.unicode() < 0x80
                          ? QString(character)
                          : QString::asprintf("u%04x", uint(character.unicode()));
    return identifier.isEmpty() || identifier.front().isDigit() ? u'_' + identifier : identifier;
}

/// Renames invalid or clashing properties, and then sets the export's `added` properties. An
/// existing property with the same name and value as an added one is not renamed.
void fitMetadata(Properties& properties, const Properties& added, QStringList& warnings)
{
    const auto isTaken = [&](const QString& name) {
        return findBy(std::as_const(properties), &Property::name, name) ||
               findBy(added, &Property::name, name);
    };
    for (Property& property : properties) {
        const QString identifier = asGodotIdentifier(property.name);
        const Property* clashing = findBy(added, &Property::name, property.name);
        if (clashing ? clashing->value == property.value : identifier == property.name)
            continue;
        const QString name = firstFreeName(identifier, "_", isTaken);
        const QString line =
            (clashing
                 ? Tr::tr("In Godot, the name \"%1\" holds the object's own %1, so that property "
                          "has become \"%2\"")
                 : Tr::tr("Godot refuses the name of the property \"%1\", so it has become "
                          "\"%2\""))
                .arg(property.name, name);
        if (!warnings.contains(line))
            warnings << line;
        property.name = name;
    }
    for (const Property& property : added)
        setProperty(properties, property);
}

} // namespace

void fitGodotMetadata(Level& baked, const Placement& placement, QStringList& warnings)
{
    fitMetadata(baked.properties, {}, warnings);
    forEachLayer(baked.layers, [&](Layer& layer) {
        fitMetadata(layer.properties, {}, warnings);
        auto* objects = layer.as<ObjectLayer>();
        if (!objects)
            return;
        for (MapObject& object : objects->paint) {
            // YATI keeps these only if its import options are set to do so. It uses the same names.
            Properties added;
            if (const QString type = placement.classOf(object); !type.isEmpty())
                added = {{"class", Property::Type::String, type},
                         {"id", Property::Type::Int, object.id}};
            fitMetadata(object.properties, added, warnings);
        }
    });
}

} // namespace mapwright
