#include "core/script/values.h"

#include "core/base/tr.h"
#include "core/script/libraries.h"

#include <cmath>

namespace mapwright::lua {

QString textAt(lua_State* state, int index)
{
    const std::string_view bytes = bytesAt(state, index);
    Sandbox::of(state).spend(qint64(bytes.size()));
    return QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
}

void pushText(lua_State* state, const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    lua_pushlstring(state, bytes.constData(), std::size_t(bytes.size()));
}

QVariant variantAt(lua_State* state, int index)
{
    switch (lua_type(state, index)) {
    case LUA_TBOOLEAN:
        return lua_toboolean(state, index) != 0;
    case LUA_TNUMBER:
        return lua_isinteger(state, index) ? QVariant(qint64(lua_tointeger(state, index)))
                                           : QVariant(lua_tonumber(state, index));
    case LUA_TSTRING:
        return textAt(state, index);
    default:
        return {};
    }
}

void pushVariant(lua_State* state, const QVariant& value)
{
    switch (value.typeId()) {
    case QMetaType::Bool:
        lua_pushboolean(state, int(value.toBool()));
        break;
    case QMetaType::Int:
    case QMetaType::LongLong:
        lua_pushinteger(state, value.toLongLong());
        break;
    case QMetaType::Double:
        lua_pushnumber(state, value.toDouble());
        break;
    default:
        pushText(state, value.toString());
    }
}

int coordinateAt(lua_State* state, int index)
{
    constexpr double reach = 1'000'000;
    const double value = luaL_checknumber(state, index);
    luaL_argcheck(state, !std::isnan(value), index, "not a number");
    return int(std::floor(std::clamp(value, -reach, reach)));
}

void pushCell(lua_State* state, QPoint cell)
{
    Sandbox::of(state).spend(4);
    lua_createtable(state, 0, 2);
    lua_pushinteger(state, cell.x());
    lua_setfield(state, -2, "x");
    lua_pushinteger(state, cell.y());
    lua_setfield(state, -2, "y");
}

Options::Options(lua_State* state, int index, const QStringList& keys)
    : m_state(state), m_index(lua_isnoneornil(state, index) ? 0 : lua_absindex(state, index))
{
    if (m_index == 0)
        return;
    luaL_checktype(state, index, LUA_TTABLE);
    const lua_Integer count = pushSortedKeys(state, m_index);
    for (lua_Integer number = 1; number <= count; ++number) {
        lua_rawgeti(state, -1, number);
        if (const QString key = variantAt(state, -1).toString(); !keys.contains(key))
            throw Error(
                Tr::tr("there is no option \"%1\"; there are %2").arg(key, keys.join(", ")));
        lua_pop(state, 1);
    }
    lua_pop(state, 1);
}

int Options::push(const char* key) const
{
    if (m_index == 0) {
        lua_pushnil(m_state);
        return LUA_TNIL;
    }
    lua_pushstring(m_state, key);
    return lua_rawget(m_state, m_index);
}

QVariant Options::value(const char* key) const
{
    const int type = push(key);
    const QVariant found = variantAt(m_state, -1);
    lua_pop(m_state, 1);
    if (type != LUA_TNIL && !found.isValid())
        throw Error(Tr::tr("%1 must be a number, a text, true or false").arg(key));
    return found;
}

QString Options::text(const char* key, const QString& missing) const
{
    const QVariant found = value(key);
    if (found.isValid() && found.typeId() != QMetaType::QString)
        throw Error(Tr::tr("%1 must be %2").arg(key, Tr::tr("a text")));
    return found.isValid() ? found.toString() : missing;
}

bool Options::flag(const char* key) const
{
    const QVariant found = value(key);
    if (found.isValid() && found.typeId() != QMetaType::Bool)
        throw Error(Tr::tr("%1 must be %2").arg(key, Tr::tr("true or false")));
    return found.toBool();
}

int Options::integer(const char* key, int missing, int minimum, int maximum) const
{
    const QVariant found = value(key);
    if (!found.isValid())
        return missing;
    bool isNumber = false;
    const double number = found.toDouble(&isNumber);
    if (!isNumber || number != std::floor(number) || number < minimum || number > maximum)
        throw Error(
            Tr::tr("%1 must be %2")
                .arg(key, Tr::tr("a whole number from %1 to %2").arg(minimum).arg(maximum)));
    return int(number);
}

QVariantList Options::list(const char* key) const
{
    constexpr int maxLength = 256;
    QVariantList values;
    const int type = push(key);
    const lua_Integer length = type == LUA_TTABLE ? lengthOf(m_state, -1) : 0;
    if ((type != LUA_TNIL && type != LUA_TTABLE) || length > maxLength)
        throw Error(Tr::tr("%1 must be a list of up to %2 values").arg(key).arg(maxLength));
    for (lua_Integer index = 1; index <= length; ++index) {
        lua_rawgeti(m_state, -1, index);
        values.append(variantAt(m_state, -1));
        Sandbox::of(m_state).reserve(values.last().toString().size());
        lua_pop(m_state, 1);
    }
    lua_pop(m_state, 1);
    return values;
}

} // namespace mapwright::lua
