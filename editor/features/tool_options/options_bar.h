#pragma once

#include "editor/ui/widgets/controls.h"
#include "editor/ui/window/commands.h"
#include "editor/ui/window/context.h"

#include <QToolBar>

namespace mapwright {

/// Shows the name of the current tool and the options that it uses.
class OptionsBar : public QToolBar {
    Q_OBJECT

public:
    OptionsBar(Context& context, const Commands& commands);

private:
    void addControl(const Control& control, const std::function<bool()>& isShown);
    void addControl(const Control& control, Tool::Option option);

    Context& m_context;
    QList<std::function<void()>> m_updates;
};

} // namespace mapwright
