#pragma once

#include "core/base/file_io.h"

#include <QJsonValue>

#include <functional>

namespace mapwright::tiled {

/// Returns a string, a number or a boolean as a literal that Lua 5.1 and later read.
QByteArray luaLiteral(const QJsonValue& value);

/// Returns a table of those keys and literals on one line. Items with an empty key form a list.
QByteArray luaLine(const QList<std::pair<QByteArray, QByteArray>>& items);

/// Prints the members of nested Lua tables, one on each line.
class LuaTable {
public:
    /// Prints the opening brace. `depth` is the indentation of that line.
    explicit LuaTable(const ByteSink& sink, int depth = 0);

    /// Starts a member, whose value the caller prints. `key` is Lua source, or empty in a list.
    void start(const QByteArray& key);
    /// Adds a member whose value is Lua source.
    void addSource(const QByteArray& key, const QByteArray& source);
    void add(const QByteArray& key, const QJsonValue& value) { addSource(key, luaLiteral(value)); }
    /// Adds a table, which `fill` gets.
    void addTable(const QByteArray& key, const std::function<void(LuaTable&)>& fill);
    /// Prints a table as the value of the member that was started.
    void printTable(const std::function<void(LuaTable&)>& fill);
    /// Prints the closing brace.
    void close();

private:
    const ByteSink& m_sink;
    int m_depth;
    bool m_isEmpty = true;
};

} // namespace mapwright::tiled
