#pragma once

#include "core/generate/parameter.h"
#include "editor/document/workspace.h"
#include "editor/ui/widgets/field.h"

#include <QToolButton>

namespace mapwright {

/// Shows a step's example. Its menu loads a new example from the selection, a level or a file.
class ExampleButton : public QToolButton {
    Q_OBJECT

public:
    ExampleButton(Parameter parameter, Field field, Workspace& workspace);

    void refresh();

private:
    void fillMenu();
    void askForFile();
    /// Sets the field, or tells the user why the cells are not a valid example.
    void take(const Level& level, const QRegion& cells);

    Parameter m_parameter;
    Field m_field;
    Workspace& m_workspace;
    QString m_shown;
};

} // namespace mapwright
