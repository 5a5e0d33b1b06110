#pragma once

#include "core/generate/generator.h"

namespace mapwright {

/// A generator that is written in Lua. Each run has a Lua state of its own.
class MAPWRIGHT_EXPORT Script final : public Generator {
public:
    /// Runs the top level of `source` for its declarations. `id` is the path or the name of its
    /// file. Throws Error with the file's name, the line and the cause.
    Script(const QString& id, QByteArray source);

    /// Returns a script's text in UTF-8, with line feeds. Runs nothing. Throws Error with the path
    /// and the cause.
    static QByteArray read(const QString& path);
    /// Returns a short text that changes with the source.
    static QString digestOf(const QByteArray& source);
    /// Returns what a script that declares nothing has.
    static GeneratorInfo plainInfo(const QString& id);

    /// Returns the types of parameter that a script can declare, with their names.
    static const QMap<Parameter::Type, QString>& parameterTypes();

    const QByteArray& source() const { return m_source; }

    GeneratorInfo info() const override { return m_info; }
    void generate(Generation& generation) const override;

private:
    QByteArray m_source;
    GeneratorInfo m_info;
};

} // namespace mapwright
