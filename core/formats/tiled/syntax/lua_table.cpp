#include "core/formats/tiled/syntax/lua_table.h"

#include "core/formats/tiled/syntax/element.h"

namespace mapwright::tiled {

QByteArray luaLiteral(const QJsonValue& value)
{
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    if (!value.isString())
        return numberText(value.toDouble()).toLatin1();
    constexpr uchar deleteCode = 127;
    QByteArray literal = "\"";
    for (const char byte : value.toString().toUtf8()) {
        if (byte == '"' || byte == '\\')
            literal.append('\\').append(byte);
        else if (byte == '\n')
            literal += "\\n";
        else if (uchar(byte) < ' ' || uchar(byte) == deleteCode)
            literal += '\\' + QByteArray::number(uchar(byte)).rightJustified(3, '0');
        else
            literal += byte;
    }
    return literal + '"';
}

QByteArray luaLine(const QList<std::pair<QByteArray, QByteArray>>& items)
{
    QByteArrayList members;
    for (const auto& [key, literal] : items)
        members << (key.isEmpty() ? literal : QByteArray(key + " = " + literal));
    return "{ " + members.join(", ") + " }";
}

LuaTable::LuaTable(const ByteSink& sink, int depth) : m_sink(sink), m_depth(depth)
{
    m_sink("{");
}

void LuaTable::start(const QByteArray& key)
{
    QByteArray line = std::exchange(m_isEmpty, false) ? "\n" : ",\n";
    line.append(qsizetype{2} * (m_depth + 1), ' ');
    if (!key.isEmpty())
        line += key + " = ";
    m_sink(line);
}

void LuaTable::addSource(const QByteArray& key, const QByteArray& source)
{
    start(key);
    m_sink(source);
}

void LuaTable::addTable(const QByteArray& key, const std::function<void(LuaTable&)>& fill)
{
    start(key);
    printTable(fill);
}

void LuaTable::printTable(const std::function<void(LuaTable&)>& fill)
{
    LuaTable table(m_sink, m_depth + 1);
    fill(table);
    table.close();
}

void LuaTable::close()
{
    if (!m_isEmpty)
        m_sink(QByteArray(qsizetype{2} * m_depth, ' ').prepend('\n'));
    m_sink("}");
}

} // namespace mapwright::tiled
