#pragma once

#include "editor/ui/window/commands.h"
#include "editor/ui/window/context.h"

#include <QListWidget>

namespace mapwright {

/// Every level of the project, with a thumbnail. A click opens one, and a drag reorders them.
class LevelsPanel : public QWidget {
    Q_OBJECT

public:
    LevelsPanel(Context& context, const Commands& commands);

private:
    void sync();
    void showThumbnail(int levelId);
    void takeOrder();

    Context& m_context;
    QListWidget* m_list;
};

} // namespace mapwright
