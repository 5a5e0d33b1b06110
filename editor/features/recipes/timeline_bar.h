#pragma once

#include "editor/document/timeline.h"
#include "editor/ui/window/commands.h"

#include <QWidget>

namespace mapwright {

/// The buttons, the slider and the caption of the timeline.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    TimelineBar(Timeline& timeline, const Commands& commands);
};

} // namespace mapwright
