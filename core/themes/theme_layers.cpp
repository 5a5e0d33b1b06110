#include "core/themes/theme_layers.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/themes/theme_edits.h"

namespace mapwright {

namespace {

/// Returns the names in the order of ThemeLayer. They are not translated, because games look up
/// layers by name.
QStringList defaultThemeLayers()
{
    return {"floor", "surface", "features", "walls"};
}

void addLayerName(Theme& theme, qsizetype index, const QString& name)
{
    if (theme.layers.size() >= Theme::maxLayers)
        throw Error(Tr::tr("A theme can have at most %1 layers.").arg(Theme::maxLayers));
    theme.layers.insert(index, name);
}

} // namespace

QString ensureLayer(Theme& theme, ThemeLayer layer)
{
    const QStringList defaultNames = defaultThemeLayers();
    QString name = defaultNames[int(layer)];
    const Look* existingLook = findBy(std::as_const(theme.looks), &Look::layer, name);
    if (existingLook &&
        (existingLook->kind == Look::Kind::Corner || existingLook->kind == Look::Kind::Wang))
        return insertLayer(theme, theme.layers.indexOf(name) + 1, name);
    if (theme.layers.contains(name))
        return name;
    const auto above = std::ranges::find_if(std::as_const(theme.layers), [&](const QString& other) {
        return layer == ThemeLayer::Floor || defaultNames.indexOf(other) > int(layer);
    });
    addLayerName(theme, above - theme.layers.cbegin(), name);
    return name;
}

QString insertLayer(Theme& theme, qsizetype index, const QString& name)
{
    QString free = firstFreeName(name, " ", [&](const QString& taken) {
        return theme.layers.contains(taken) || defaultThemeLayers().contains(taken);
    });
    addLayerName(theme, index, free);
    return free;
}

void removeArtOf(Theme& theme, const QString& terrain)
{
    const Theme before = theme;
    for (int index = 0; index < theme.looks.size(); ++index) {
        Look& look = theme.looks[index];
        if (look.on.allBut || !look.on.keys.contains(terrain))
            continue;
        const bool drawsAnother = std::ranges::any_of(look.on.keys, [&](const QString& key) {
            return key != terrain && lookIndexOf(before, key) == index;
        });
        if (lookIndexOf(before, terrain) != index && look.on.keys.size() > 1)
            continue;
        look.on.keys.removeAll(terrain);
        look.wang.colours.remove(terrain);
        if (!drawsAnother)
            look.on.keys.clear();
    }
    removeUnusedLooks(theme);
}

void removeUnusedLooks(Theme& theme)
{
    QStringList unusedLayers;
    theme.looks.removeIf([&](const Look& look) {
        const bool isIdle = !look.on.allBut && look.on.keys.isEmpty();
        if (isIdle && !defaultThemeLayers().contains(look.layer))
            unusedLayers.append(look.layer);
        return isIdle;
    });
    for (const QString& layer : std::as_const(unusedLayers)) {
        if (theme.layers.size() > 1 && !findBy(std::as_const(theme.looks), &Look::layer, layer))
            theme.layers.removeAll(layer);
    }
}

} // namespace mapwright
