#pragma once

#include "editor/app/commands.h"
#include "editor/app/context.h"
#include "editor/widgets/controls.h"

#include <QToolBar>

namespace mapwright {

/// The name of the current tool, and the options that it heeds.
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
