#include "core/formats/tiled/read/map_rules_reader.h"
#include "core/analysis/check.h"
#include "core/base/limits.h"
#include "core/base/text_list.h"
#include "core/base/tr.h"
#include "core/formats/side_rule_texts.h"
#include "core/formats/tiled/syntax/map_rule_words.h"
#include "core/formats/value_names.h"

namespace mapwright {

namespace {

/// The limit for one map. Each type needs its own character.
constexpr int maximumEntityTypes = 4096;

std::optional<int> wholeNumberIn(const QString& text, int minimum, int maximum)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber && number >= minimum && number <= maximum ? std::optional(number)
                                                              : std::nullopt;
}

QStringList itemsOf(const QString& list)
{
    return splitList(list, u';');
}

/// Parses `KEY=ROLE`, followed by `:DIRECTION` for a one-way passage and by `:RULE ITEMS` for each
/// item rule. Returns nullopt if the text is invalid.
std::optional<EntityType> entityTypeIn(const QString& item)
{
    using enum EntityType::Role;
    const QString key = map_rules::unescaped(item.section(u'=', 0, 0));
    QStringList details = item.section(u'=', 1).split(u':').mid(1);
    const qsizetype role = entityRoleWords.indexOf(item.section(u'=', 1).section(u':', 0, 0));
    if (role < 0 || key.isEmpty() || key == Legend::emptyKey)
        return std::nullopt;
    EntityType type{.key = key, .name = key, .colour = 0xc0c0c0, .role = EntityType::Role(role)};
    if (type.role == OneWay)
        type.direction = details.isEmpty() ? -1 : int(directionNames.indexOf(details.takeFirst()));
    Properties rules;
    for (const QString& rule : std::as_const(details))
        rules.append({rule.section(u' ', 0, 0), Property::Type::String,
                      map_rules::unescaped(rule.section(u' ', 1))});
    ItemRules::in(rules).writeInto(type.fields);
    return type.fields.size() != rules.size() || type.direction < 0 ? std::nullopt
                                                                    : std::optional(type);
}

/// Parses rule properties. Each function returns false and changes nothing if the text is invalid.
class RuleReader {
public:
    RuleReader(Project& project, Level& map, QStringList& warnings)
        : m_project(project), m_map(map), m_warnings(warnings)
    {
    }

    /// Returns nullopt if the property is not a rule.
    std::optional<bool> read(const QString& name, const QString& text)
    {
        Movement& movement = m_map.rules.movement;
        if (name == map_rules::neighbours)
            return readChoice(text, {{"4", false}, {"8", true}}, movement.diagonal);
        if (name == map_rules::cutsCorners)
            return readChoice(text, {{"false", false}, {"true", true}}, movement.cutsCorners);
        if (name == map_rules::goal) {
            return readChoice(
                text,
                {{goalKey(Goal::Exit), Goal::Exit}, {goalKey(Goal::Connected), Goal::Connected}},
                m_map.rules.goal);
        }
        if (name == map_rules::characterWidth)
            return readCount(text, limits::characterWidth, movement.width);
        if (name == map_rules::minPocketCells)
            return readCount(text, limits::pocketCells, movement.minPocketCells);
        if (name == map_rules::blockingLayers)
            return readBlockingLayers(text);
        if (name == map_rules::blockingTiles)
            return readBlockingTiles(text);
        Conventions& conventions = m_map.rules.conventions;
        if (name == map_rules::blockingProperties) {
            std::ranges::transform(itemsOf(text),
                                   std::back_inserter(conventions.blockingProperties),
                                   map_rules::unescaped);
            return true;
        }
        if (name == map_rules::emptyCell)
            return readChoice(text,
                              {{"open", Conventions::EmptyCell::Open},
                               {"blocked", Conventions::EmptyCell::Blocked}},
                              conventions.emptyCell);
        if (name == map_rules::entityNames) {
            for (const QString& item : itemsOf(text))
                conventions.entities[map_rules::unescaped(item.section(u'=', 0, 0))] =
                    map_rules::unescaped(item.section(u'=', 1));
            return true;
        }
        if (name == map_rules::entities)
            return readRoles(text);
        if (name == map_rules::intended)
            return readIntended(text);
        if (name == map_rules::warps)
            return readWarps(text);
        return name.startsWith(map_rules::prefix)
                   ? readSideView(name.sliced(map_rules::prefix.size()), text)
                   : std::nullopt;
    }

private:
    std::optional<bool> readSideView(const QString& name, const QString& text)
    {
        const qsizetype index = sideKindNames.indexOf(name.section(u'_', 0, 0));
        const QString word = name.section(u'_', 1);
        if (index < 0)
            return readSideRule(m_map.rules.movement, name, text);
        if (word == map_rules::kindTiles)
            return readKindTiles(SideKind(index), text);
        const auto* list = findBy(map_rules::kindLists, &map_rules::KindList::word, word);
        if (!list)
            return std::nullopt;
        for (const QString& item : itemsOf(text))
            (m_map.rules.conventions.kinds[SideKind(index)].*list->names)
                .append(map_rules::unescaped(item));
        return true;
    }

    bool readKindTiles(SideKind kind, const QString& text)
    {
        const std::optional<QList<TileRef>> tiles = tilesIn(text);
        for (const TileRef tile : tiles.value_or(QList<TileRef>()))
            m_map.rules.conventions.kinds[kind]
                .tiles[m_project.tileset(tile.tilesetId())->name]
                .append(tile.index());
        return tiles.has_value();
    }

    template <typename Value>
    static bool readChoice(const QString& text, const QMap<QString, Value>& choices, Value& value)
    {
        value = choices.value(text, value);
        return choices.contains(text);
    }

    static bool readCount(const QString& text, int maximum, int& value)
    {
        const std::optional<int> count = wholeNumberIn(text, 1, maximum);
        value = count.value_or(value);
        return count.has_value();
    }

    bool readBlockingLayers(const QString& text)
    {
        QStringList names;
        QList<int> ids;
        forEachLayer(m_map.layers, [&](const Layer& layer) {
            names.append(layer.name);
            ids.append(layer.id);
        });
        const QStringList references = map_rules::referencesTo(names);
        QList<int> layers;
        for (const QString& item : itemsOf(text)) {
            if (!references.contains(item))
                return false;
            layers.append(ids[references.indexOf(item)]);
        }
        m_map.rules.blocking.layers = layers;
        return true;
    }

    std::optional<QList<TileRef>> tilesIn(const QString& text) const
    {
        QStringList names;
        for (const int id : std::as_const(m_map.tiled.tilesets))
            names.append(m_project.tileset(id)->name);
        const QStringList references = map_rules::referencesTo(names);
        QList<TileRef> tiles;
        for (const QString& item : itemsOf(text)) {
            const qsizetype place = references.indexOf(item.section(u'=', 0, 0));
            if (place < 0)
                return std::nullopt;
            const Tileset& tileset = *m_project.tileset(m_map.tiled.tilesets[place]);
            for (const QString& number : item.section(u'=', 1).split(u',')) {
                const std::optional<int> index = wholeNumberIn(number, 0, tileset.indexCount() - 1);
                if (!index)
                    return std::nullopt;
                tiles.append({tileset.id, *index});
            }
        }
        return tiles;
    }

    bool readBlockingTiles(const QString& text)
    {
        const std::optional<QList<TileRef>> tiles = tilesIn(text);
        m_map.rules.blocking.tiles = tiles.value_or(m_map.rules.blocking.tiles);
        return tiles.has_value();
    }

    bool readWarps(const QString& text)
    {
        WarpProperties warps;
        for (const QString& item : itemsOf(text)) {
            const QString word = item.section(u'=', 0, 0);
            const auto* part = findBy(map_rules::warpParts, &map_rules::WarpPart::word, word);
            if (!part)
                return false;
            warps.*part->property = map_rules::unescaped(item.section(u'=', 1));
        }
        m_map.rules.conventions.warps = warps;
        return true;
    }

    bool readRoles(const QString& text)
    {
        QList<EntityType> types;
        for (const QString& item : itemsOf(text)) {
            const std::optional<EntityType> type = entityTypeIn(item);
            if (!type || types.size() == maximumEntityTypes)
                return false;
            types.append(*type);
        }
        for (const EntityType& type : std::as_const(types))
            addType(type);
        return true;
    }

    void addType(EntityType type)
    {
        Legend& legend = m_project.legend;
        const auto ruleOf = [](const EntityType& of) {
            return std::tuple(of.role, of.direction, ItemRules::in(of.fields));
        };
        EntityType* known = findBy(legend.entityTypes, &EntityType::key, type.key);
        if (!known) {
            while (!legend.isFree(m_nextCharacter))
                ++m_nextCharacter;
            type.character = m_nextCharacter++;
            legend.entityTypes.append(type);
        } else if (m_project.levels.isEmpty()) {
            known->role = type.role;
            known->direction = type.direction;
            ItemRules::in(type.fields).writeInto(known->fields);
        } else if (ruleOf(*known) != ruleOf(type)) {
            m_warnings << Tr::tr("the entity type \"%1\" has another role in the map than in this "
                                 "project; the project's role is kept")
                              .arg(type.key);
        }
    }

    bool readIntended(const QString& text)
    {
        constexpr int maxCoordinate = limits::cellReach;
        QList<IntendedProblem> marks;
        for (const QString& item : itemsOf(text)) {
            const std::optional<ProblemKind> kind = problemKindWithKey(item.section(u'=', 0, 0));
            if (!kind)
                return false;
            IntendedProblem& mark = marks.emplace_back(IntendedProblem{*kind});
            mark.levelSeed = m_map.recipe.seed;
            const QString place = item.section(u'=', 1);
            const std::optional<int> x =
                wholeNumberIn(place.section(u',', 0, 0), -maxCoordinate, maxCoordinate);
            const std::optional<int> y =
                wholeNumberIn(place.section(u',', 1), -maxCoordinate, maxCoordinate);
            if (item.contains(u'=') && (!x || !y))
                return false;
            if (x && y)
                mark.cell = QPoint(*x, *y) - m_map.tiled.origin;
        }
        marks.removeIf([&](const IntendedProblem& mark) {
            return mark.cell && !m_map.bounds().contains(*mark.cell);
        });
        m_map.rules.intended = marks;
        return true;
    }

    Project& m_project;
    Level& m_map;
    QStringList& m_warnings;
    char32_t m_nextCharacter = U'a';
};

} // namespace

void readMapRules(Project& project, Level& map, QStringList& warnings)
{
    RuleReader reader(project, map, warnings);
    Properties others;
    for (const Property& property : std::as_const(map.properties)) {
        const std::optional<bool> isRead = reader.read(property.name, property.value.toString());
        if (isRead == false) {
            warnings << Tr::tr("the checks ignore the property %1, since \"%2\" is not a value "
                               "that it can have in this map")
                            .arg(property.name, property.value.toString());
        }
        if (isRead != true)
            others.append(property);
    }
    map.properties = others;
}

} // namespace mapwright
