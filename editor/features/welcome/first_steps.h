#pragma once

#include "editor/features/welcome/tips.h"
#include "editor/ui/window/preferences.h"
#include "editor/ui/window/window_parts.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QToolButton;

namespace mapwright {

namespace preferences {

inline constexpr Preference<bool> showsFirstSteps{"help/firstSteps", [] { return true; }};
/// The kinds of work whose first steps the user has been through.
inline constexpr Preference<QStringList> finishedFirstSteps{"help/finishedFirstSteps"};

} // namespace preferences

/// A bar above the level that names the next thing to try, and moves on when the user has done it.
/// It appears by itself once for each kind of work, and for every sample.
class FirstSteps : public QFrame {
public:
    /// Adds the bar to the window, and its command to the Help menu.
    explicit FirstSteps(const WindowParts& parts);

    /// Shows the steps for a sample that has just been opened.
    void introduce(const Sample& sample);

private:
    void followWork();
    void followStrokes();
    /// Shows those of the tips whose commands the level offers.
    void start(QList<Tip> tips);
    void advance();
    void present();

    WindowParts m_parts;
    QLabel* m_count;
    QLabel* m_text;
    QPushButton* m_action;
    QToolButton* m_next;
    /// Empty while no level is open.
    QString m_kind;
    QList<Tip> m_tips;
    qsizetype m_index = 0;
    QMetaObject::Connection m_awaited;
    int m_undoStepsAtPress = 0;
};

} // namespace mapwright
