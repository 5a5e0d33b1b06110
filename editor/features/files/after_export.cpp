#include "editor/features/files/after_export.h"

#include "core/base/tr.h"

#include <QDir>
#include <QPushButton>

namespace mapwright {

AfterExport::AfterExport(const WindowParts& parts)
    : QObject(&parts.window), m_parts(parts),
      m_runner({[this](const Launch& launch) { showStart(launch); },
                [this](const QString& text) { m_panel->append(text); },
                [this](const ProgramRunner::Ending& ending) { showEnding(ending); }})
{
    const Document& document = parts.context.document;
    connect(&document, &Document::replaced, this, [this] {
        m_consent = {};
        // A program that still runs keeps its text, next to the button that stops it.
        if (!m_runner.isRunning())
            m_panel->clear();
    });
    connect(&document, &Document::statusChanged, this,
            [this, &document] { m_consent.carryOverTo(document.path()); });
}

void AfterExport::install(QMenu& menu)
{
    QAction* stop = m_parts.commands.add(menu,
                                         {"file.stopCommand",
                                          Tr::tr("Sto&p the command"),
                                          "stop",
                                          {"Shift+F9"},
                                          [this] { m_runner.stop(); },
                                          [this] { return m_runner.isRunning(); }},
                                         CommandScope::Everywhere);
    m_panel = new OutputPanel({m_parts.commands["file.exportAndRun"], stop});
    m_parts.addPanel("output", Tr::tr("Output"), m_panel, Docks::Place::ClosedAtBottom);
}

void AfterExport::noteTyped(const QString& earlier, const QString& command)
{
    const QString& path = m_parts.context.document.path();
    if (command != earlier && !command.isEmpty() &&
        (earlier.isEmpty() || m_consent.allows(path, earlier)))
        m_consent.allow(path, command);
}

void AfterExport::run(const ExportSettings& settings, const Level& level)
{
    const QString path = m_parts.context.document.path();
    try {
        const Launch launch = launchFor(settings, level, path);
        if (!m_consent.allows(path, settings.command) && !askToRun(settings.command, launch))
            return;
        m_consent.allow(path, settings.command);
        m_runner.start(launch);
    } catch (const Error& error) {
        m_parts.banners.post(
            "command",
            Tr::tr("The level was exported, but the command was not run. %1").arg(error.message()));
    }
}

bool AfterExport::askToRun(const QString& command, const Launch& launch) const
{
    QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(), {},
                    QMessageBox::Yes | QMessageBox::Cancel, &m_parts.window);
    box.setTextFormat(Qt::PlainText);
    box.setText(Tr::tr("Run this project's command?\n\n%1\n\nThis starts: %2\nIn the folder: %3\n\n"
                       "A command can do anything that you can, so run it only if you trust the "
                       "project. You are asked again if the command changes.")
                    .arg(command, launch.text(), QDir::toNativeSeparators(launch.folder)));
    box.button(QMessageBox::Yes)->setText(Tr::tr("Run"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

void AfterExport::showStart(const Launch& launch)
{
    m_parts.banners.dismiss("command");
    m_panel->begin(launch.text());
    const QString state = Tr::tr("The command is running.");
    m_panel->setState(state);
    emit m_parts.context.workspace.statusMessage(state);
    // A user who has closed the panel sees it again only after a failure.
    if (!std::exchange(m_hasShownPanel, true))
        m_parts.docks.reveal("output");
    QTimer::singleShot(0, &m_parts.commands, &Commands::refresh);
}

void AfterExport::showEnding(const ProgramRunner::Ending& ending)
{
    m_panel->setState(ending.message);
    emit m_parts.context.workspace.statusMessage(ending.message);
    if (ending.isFailure && m_parts.context.workspace.hasLevel())
        m_parts.docks.reveal("output");
    m_parts.commands.refresh();
}

} // namespace mapwright
