#pragma once

#include "editor/ui/widgets/basics.h"

class QPlainTextEdit;

namespace mapwright {

/// Shows what the command after an export prints, and how it ends.
class OutputPanel : public QWidget {
public:
    /// The actions become buttons.
    explicit OutputPanel(const QList<QAction*>& actions);

    void clear();
    /// Empties the panel for a new run.
    void begin(const QString& commandLine);
    void append(const QString& text);
    void setState(const QString& text);

    QSize sizeHint() const override { return {400, 150}; }

private:
    ElidedLabel* m_state;
    QPlainTextEdit* m_text;
};

} // namespace mapwright
