#pragma once

#include "core/script/sandbox.h"

#include <QPoint>
#include <QStringList>
#include <QVariant>
#include <string_view>

namespace mapwright::lua {

/// Returns a string argument, which may contain any bytes.
inline std::string_view bytesAt(lua_State* state, int index)
{
    std::size_t size = 0;
    const char* bytes = luaL_checklstring(state, index, &size);
    return {bytes, size};
}

QString textAt(lua_State* state, int index);
void pushText(lua_State* state, const QString& text);
/// Returns a boolean, an integer, a double or a text, or an invalid value for any other type.
QVariant variantAt(lua_State* state, int index);
void pushVariant(lua_State* state, const QVariant& value);

/// Returns a number argument, rounded down and limited to somewhat more than any level needs.
int coordinateAt(lua_State* state, int index);
/// Returns the cell that this argument and the next one give.
inline QPoint cellAt(lua_State* state, int index)
{
    return {coordinateAt(state, index), coordinateAt(state, index + 1)};
}
/// Pushes a table with `x` and `y`.
void pushCell(lua_State* state, QPoint cell);

template <typename Cells>
void pushCells(lua_State* state, const Cells& cells)
{
    lua_createtable(state, int(std::size(cells)), 0);
    for (lua_Integer index = 0; const QPoint cell : cells) {
        pushCell(state, cell);
        lua_rawseti(state, -2, ++index);
    }
}

/// A table of named options, which may be absent. Each function throws Error for a wrong type.
class Options {
public:
    /// Throws Error if the table has a key that is not one of `keys`.
    Options(lua_State* state, int index, const QStringList& keys);

    /// Returns the value as variantAt() does.
    QVariant value(const char* key) const;
    QString text(const char* key, const QString& missing = {}) const;
    bool flag(const char* key) const;
    int integer(const char* key, int missing, int minimum, int maximum) const;
    /// Returns the values of a list, or none if it is missing.
    QVariantList list(const char* key) const;

private:
    /// Pushes the value, and returns its type.
    int push(const char* key) const;

    lua_State* m_state;
    int m_index;
};

} // namespace mapwright::lua
