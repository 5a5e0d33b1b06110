#pragma once

#include <QElapsedTimer>
#include <QString>

namespace mapwright::cli {

/// One line on standard error that is written over as seeds get done. It shows only on a terminal.
class ProgressLine {
public:
    explicit ProgressLine(double seedCount);
    Q_DISABLE_COPY_MOVE(ProgressLine)
    ~ProgressLine() { clear(); }

    void show(qint64 done);
    /// Makes way for other output.
    void clear();

private:
    double m_seedCount;
    bool m_isOnTerminal;
    QElapsedTimer m_clock;
    QString m_shown;
};

} // namespace mapwright::cli
