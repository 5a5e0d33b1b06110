#pragma once

#include <QDir>

namespace mapwright::test {

QByteArray tmxWith(const QByteArray& attributes, const QByteArray& content = {});

/// Adds the columns `bytes`, `command`, `cause` and `status`, and rows that are named for their
/// files. `command` has the arguments that make mapwright-cli read the file.
void addOtherFilesPastLimits();

/// Fills a test's table. Each row is named after its file, and has the file's `bytes` and the
/// `cause` of the refusal.
void addFilesPastLimits();

/// The template and the images that those files need beside them.
void writeFilesReferredTo(const QDir& folder);

} // namespace mapwright::test
