#include "core/script/script_level.h"

#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/script/libraries.h"

#include <cmath>

namespace mapwright::lua {

namespace {

bool isPlainField(const Property& field)
{
    using enum Property::Type;
    return QList{String, Text, Int, Float, Bool, Enum, Colour}.contains(field.type);
}

/// Returns the type's field of that name, or else one that suits the value.
Property fieldFor(const EntityType& type, const QString& name, const QVariant& value)
{
    if (const Property* declared = findBy(type.fields, &Property::name, name))
        return *declared;
    switch (value.typeId()) {
    case QMetaType::Bool:
        return {name, Property::Type::Bool};
    case QMetaType::LongLong:
        return {name, Property::Type::Int};
    case QMetaType::Double:
        return {name, Property::Type::Float};
    default:
        return {name, Property::Type::String};
    }
}

/// Returns the value as the field stores it, or an invalid one if it does not suit the field.
QVariant valueForField(const Property& field, const QVariant& value)
{
    const bool isNumber =
        value.typeId() == QMetaType::LongLong || value.typeId() == QMetaType::Double;
    const double number = isNumber ? value.toDouble() : 0;
    const bool isInRange =
        isNumber && std::isfinite(number) &&
        (!field.range || (number >= field.range->minimum && number <= field.range->maximum));
    const auto only = [](bool suits, const QVariant& result) {
        return suits ? result : QVariant();
    };
    switch (field.type) {
    case Property::Type::Int:
        return isInRange && number == std::floor(number) &&
                       std::abs(number) <= std::numeric_limits<int>::max()
                   ? QVariant(int(number))
                   : QVariant();
    case Property::Type::Float:
        return only(isInRange, number);
    case Property::Type::Bool:
        return only(value.typeId() == QMetaType::Bool, value);
    case Property::Type::Enum:
        return only(field.choices.contains(value.toString()), value.toString());
    case Property::Type::Colour:
        return only(QColor::isValidColorName(value.toString()),
                    QColor::fromString(value.toString()));
    default:
        return only(value.isValid() && isPlainField(field), value.toString());
    }
}

Properties fieldsAt(lua_State* state, int index, const EntityType& type)
{
    Properties fields;
    if (lua_isnoneornil(state, index))
        return fields;
    luaL_checktype(state, index, LUA_TTABLE);
    const lua_Integer count = pushSortedKeys(state, index);
    for (lua_Integer number = 1; number <= count; ++number) {
        const bool isNamed =
            lua_rawgeti(state, -1, number) == LUA_TSTRING && lua_rawlen(state, -1) > 0;
        luaL_argcheck(state, isNamed, index, "each field needs a name");
        const QString name = textAt(state, -1);
        lua_rawget(state, index);
        const QVariant value = variantAt(state, -1);
        Property field = fieldFor(type, name, value);
        field.value = valueForField(field, value);
        if (!field.value.isValid()) {
            pushAsString(state, -1);
            throw Error(Tr::tr("the property \"%1\" of %2 cannot have the value %3")
                            .arg(name, type.key, textAt(state, -1)));
        }
        lua_pop(state, 1);
        Sandbox::of(state).reserve(qint64(sizeof(Property)) +
                                   2 * (name.size() + value.toString().size()));
        fields.append(field);
    }
    lua_pop(state, 1);
    return fields;
}

void pushFields(lua_State* state, const Properties& fields)
{
    lua_newtable(state);
    for (const Property& field : fields) {
        if (!isPlainField(field))
            continue;
        pushText(state, field.name);
        pushVariant(state, field.value);
        lua_rawset(state, -3);
    }
}

} // namespace

const EntityType& ScriptLevel::entityTypeAt(lua_State* state, int index) const
{
    const Legend& legend = m_generation.legend();
    const QString key = textAt(state, index);
    if (const EntityType* type = legend.standardEntityType(key))
        return *type;
    QStringList keys;
    for (const EntityType& type : legend.entityTypes)
        keys.append(type.key);
    throw Error(
        Tr::tr("there is no entity type \"%1\"; the project has %2").arg(key, keys.join(", ")));
}

int ScriptLevel::add(lua_State* state)
{
    constexpr int maxPerCell = 16;
    const EntityType& type = entityTypeAt(state, 2);
    const QPoint cell = cellAt(state, 3);
    MapObject entity = MapObject::entity(type.key, cell);
    entity.properties = fieldsAt(state, 5, type);
    // A start or an exit is compared with all other objects.
    const bool replaces = type.isUnique() || type.role == EntityType::Role::Exit;
    m_sandbox.spend(200 + (replaces ? 4 * (m_objects.size() + m_addedCount) : 0));
    if (m_generation.takesObject(cell)) {
        if (++m_addedPerCell[cell] > maxPerCell)
            throw Error(Tr::tr("a script can add up to %1 entities to one cell").arg(maxPerCell));
        ++m_addedCount;
        m_sandbox.noteProgress();
        m_sandbox.reserve(sizeof(MapObject));
    }
    m_generation.addObject(entity);
    return 0;
}

int ScriptLevel::entities(lua_State* state)
{
    const QString wanted = lua_isnoneornil(state, 2) ? QString() : entityTypeAt(state, 2).key;
    m_sandbox.spend(4 * m_objects.size());
    lua_newtable(state);
    lua_Integer found = 0;
    for (qsizetype index = 0; index < m_objects.size(); ++index) {
        const MapObject& object = m_objects.at(index);
        if (!object.isEntity() || object.type.isEmpty() ||
            (!wanted.isEmpty() && object.type != wanted))
            continue;
        m_sandbox.spend(200);
        pushCell(state, object.cell());
        for (const auto& [name, value] : {std::pair<const char*, QVariant>{"type", object.type},
                                          {"kept", m_generation.isKept(object)},
                                          {"index", qint64(index)}}) {
            pushVariant(state, value);
            lua_setfield(state, -2, name);
        }
        pushFields(state, m_generation.legend().propertiesOf(object));
        lua_setfield(state, -2, "fields");
        lua_rawseti(state, -2, ++found);
    }
    return 1;
}

void ScriptLevel::moveEntity(lua_State* state, std::optional<QPoint> cell)
{
    const bool hasIndex = lua_istable(state, 2) && lua_getfield(state, 2, "index") == LUA_TNUMBER;
    const lua_Integer index = hasIndex ? lua_tointeger(state, -1) : -1;
    luaL_argcheck(state, index >= 0 && index < m_objects.size(), 2, "entity expected");
    m_sandbox.spend(200);
    MapObject& object = m_objects[index];
    m_generation.moveObject(object, cell);
    if (m_generation.isKept(object) || (cell && !m_generation.takesObject(*cell)))
        return;
    countObstacle(object, -1);
    if (cell)
        object.position += *cell - object.cell();
    else
        object.type.clear();
    countObstacle(object, 1);
}

int ScriptLevel::move(lua_State* state)
{
    moveEntity(state, cellAt(state, 3));
    return 0;
}

int ScriptLevel::remove(lua_State* state)
{
    moveEntity(state, std::nullopt);
    return 0;
}

} // namespace mapwright::lua
