#pragma once

#include "core/edit/object_comparison.h"
#include "editor/ui/dialogs/property_rows.h"
#include "editor/ui/window/commands.h"
#include "editor/ui/window/context.h"

#include <QTabBar>

namespace mapwright {

/// The fields and properties of the selected objects, the current layer or the level.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    InspectorPanel(Context& context, const Commands& commands);

private:
    /// In the order of the tabs.
    enum Subject { ObjectSubject, LayerSubject, LevelSubject };

    void sync();

    PropertyOwner propertyOwner() const;

    Context& m_context;
    Workspace& m_workspace;
    QAction* m_resize;
    QTabBar* m_tabs;
    Form* m_form;
    /// Of the selected objects, while their tab is open.
    ObjectComparison m_comparison;
};

} // namespace mapwright
