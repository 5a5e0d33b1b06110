#include "editor/features/recipes/graph_document.h"

#include "core/base/error.h"
#include "core/generate/room_graph_arrangement.h"
#include <utility>

namespace mapwright {

class GraphDocument::Command : public QUndoCommand {
public:
    Command(const QString& label, GraphDocument& document, State after)
        : QUndoCommand(label), m_document(document), m_before(document.m_state),
          m_after(std::move(after))
    {
    }

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }

private:
    void show(const State& state)
    {
        m_document.m_state = state;
        emit m_document.changed();
    }

    GraphDocument& m_document;
    State m_before;
    State m_after;
};

GraphDocument::GraphDocument(RoomGraph graph) : m_state{std::move(graph), {}}
{
    placeRooms(m_state.graph);
}

void GraphDocument::select(const RoomGraphParts& parts)
{
    if (std::exchange(m_state.selection, parts) != parts)
        emit changed();
}

bool GraphDocument::edit(const QString& label, const Change& change)
{
    State state = m_state;
    try {
        change(state.graph, state.selection);
    } catch (const Error& error) {
        emit refused(error.message());
        return false;
    }
    if (state.graph == m_state.graph)
        select(state.selection);
    else
        m_history.push(new Command(label, *this, state));
    return true;
}

} // namespace mapwright
