#include "editor/features/recipes/script_watch.h"

#include "core/base/tr.h"
#include "core/generate/script_steps.h"
#include "core/script/script.h"
#include "editor/document/file_watch.h"

#include <QFileInfo>

namespace mapwright {

namespace {

QString digestOfScriptAt(const QString& path)
{
    try {
        return QFileInfo::exists(path) ? Script::digestOf(Script::read(path)) : QString();
    } catch (const Error& error) {
        return error.message(); // The run then reports it.
    }
}

} // namespace

ScriptWatch::ScriptWatch(Context& context, QObject* parent) : QObject(parent), m_context(context)
{
    // An editor may write a file in parts, or replace it with another.
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &ScriptWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
    context.workspace.on(Workspace::Content | Workspace::CurrentLevel, this,
                         [this] { followLevel(); });
}

void ScriptWatch::followLevel()
{
    QMap<QString, QString> digests;
    for (const Step& step : m_context.workspace.level().recipe.steps) {
        if (!isScriptId(step.generator))
            continue;
        const QString path = scriptPathOf(step.generator);
        digests[path] = m_digests.contains(path) ? m_digests[path] : digestOfScriptAt(path);
    }
    if (std::exchange(m_digests, digests) != digests)
        watchOnly(m_watcher, m_digests.keys());
}

void ScriptWatch::look()
{
    watchOnly(m_watcher, m_digests.keys());
    QStringList saved;
    bool hasChanged = false;
    for (auto [path, digest] : m_digests.asKeyValueRange()) {
        const QString now = digestOfScriptAt(path);
        if (std::exchange(digest, now) == now)
            continue;
        hasChanged = true;
        if (!now.isEmpty())
            saved.append(path);
    }
    const Regenerator::Plan plan = m_context.regenerator.plan();
    const auto isSaved = [&](const Step& step) {
        return step.enabled && isScriptId(step.generator) &&
               saved.contains(scriptPathOf(step.generator));
    };
    if (std::ranges::any_of(plan.recipe.steps, isSaved))
        m_context.regenerator.run(Tr::tr("Run the saved script"), plan);
    if (hasChanged)
        emit changed();
}

} // namespace mapwright
