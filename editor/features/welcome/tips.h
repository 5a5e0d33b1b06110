#pragma once

#include "editor/features/welcome/samples.h"

namespace mapwright {

class Workspace;

/// One step of the first steps.
struct Tip {
    QString text;
    /// The id of the command that does the step, and its button's text. Without one, the step is
    /// to paint.
    QString command;
    QString button;
    /// If true, the command only shows where to do the step, so the tip stays.
    bool staysAfterCommand = false;
};

/// Returns the kind of work that is open: "top-down", "side", "world" or "map".
QString kindOfWork(const Workspace& workspace);

QList<Tip> tipsFor(const QString& kind);
QList<Tip> tipsFor(const Sample& sample, const QString& kind);

} // namespace mapwright
