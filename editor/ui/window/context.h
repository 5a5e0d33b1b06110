#pragma once

#include "editor/document/live_check.h"
#include "editor/document/regenerator.h"
#include "editor/document/thumbnails.h"
#include "editor/document/timeline.h"
#include "editor/ui/tools/tool_box.h"

namespace mapwright {

/// The state of one window, apart from its widgets. Each member depends only on earlier members.
struct Context {
    explicit Context(GeneratorRegistry registry) : generators(std::move(registry))
    {
        QObject::connect(&regenerator, &Regenerator::generated, &timeline, &Timeline::setFrames);
    }

    const GeneratorRegistry generators;
    Document document;
    Workspace workspace{document};
    ToolBox tools{workspace};

    Regenerator regenerator{workspace, generators};
    Timeline timeline{workspace, generators};
    LiveCheck check{workspace};
    Thumbnails thumbnails{document};
};

} // namespace mapwright
