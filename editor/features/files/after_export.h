#pragma once

#include "core/launch/command_consent.h"
#include "core/launch/program_runner.h"
#include "editor/features/files/output_panel.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Runs the user's command after an export, and asks first unless the user has allowed it.
class AfterExport : public QObject {
public:
    explicit AfterExport(const WindowParts& parts);

    /// Adds the command that stops the program, and the panel. `file.exportAndRun` must exist.
    void install(QMenu& menu);

    /// Allows a command that the user has typed in place of `earlier`, unless that one came from
    /// somebody else and may live on in it.
    void noteTyped(const QString& earlier, const QString& command);
    void run(const ExportSettings& settings, const Level& level);

private:
    bool askToRun(const QString& command, const Launch& launch) const;
    void showStart(const Launch& launch);
    void showEnding(const ProgramRunner::Ending& ending);

    WindowParts m_parts;
    CommandConsent m_consent;
    OutputPanel* m_panel = nullptr;
    bool m_hasShownPanel = false;
    ProgramRunner m_runner;
};

} // namespace mapwright
