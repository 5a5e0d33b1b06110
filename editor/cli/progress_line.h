#pragma once

#include <QElapsedTimer>
#include <QString>

namespace mapwright::cli {

/// A line on standard error that is overwritten as seeds finish. It is shown only on a terminal.
class ProgressLine {
public:
    explicit ProgressLine(double seedCount);
    Q_DISABLE_COPY_MOVE(ProgressLine)
    ~ProgressLine() { clear(); }

    void show(qint64 done);
    /// Erases the line so that other output can be printed.
    void clear();

private:
    double m_seedCount;
    bool m_isOnTerminal;
    QElapsedTimer m_clock;
    QString m_shown;
};

} // namespace mapwright::cli
