#pragma once

#include "core/generate/preset.h"
#include "editor/features/welcome/samples.h"
#include "editor/ui/window/commands.h"
#include "editor/ui/window/context.h"

#include <QScrollArea>

namespace mapwright {

/// The page shown while no project is open: the recent files, and a card for each sample and each
/// preset.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    WelcomePage(const Context& context, const Commands& commands);

signals:
    /// Has the same meaning as GeneratorCards::chosen().
    void levelChosen(const mapwright::Level& level, const QList<mapwright::Frame>& frames,
                     const mapwright::Project& project);
    /// `project` has the generated levels of a preset that is a world.
    void worldChosen(const mapwright::Project& project);
    void sampleChosen(const mapwright::Sample& sample);
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Creates the cards, or recreates them if the installed presets have changed.
    void updateCards();

    const Context& m_context;
    QWidget* m_cardHolder;
    std::optional<QList<Preset>> m_presets;
    QWidget* m_recent;
};

} // namespace mapwright
