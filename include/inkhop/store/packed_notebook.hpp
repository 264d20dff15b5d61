#pragma once

#include "inkhop/store/notebook.hpp"
#include "inkhop/store/zip.hpp"

// A notebook on its way between players. All here throw one line that names the file and the cause, and then have
// changed nothing.

namespace inkhop {

/// Its levels, replays, `.ini` files, pictures, sounds and `.md` notes, within the limits of a zip.
struct PackedNotebook {
    std::string folder_name;
    FileSet files;  ///< with at least one level
};

bool is_zip_name(const std::filesystem::path& path);
/// Whether that is a folder or a zip, rather than one level.
bool is_notebook_path(const std::filesystem::path& path);

PackedNotebook pack_notebook(const Notebook& notebook);
PackedNotebook read_notebook_zip(const std::filesystem::path& zip);

/// Writes a new zip in that folder, and returns its path.
std::filesystem::path write_notebook_zip(const PackedNotebook& packed, const std::filesystem::path& folder);
/// Unpacks it as a new subfolder, unless one holds these very files. Returns that subfolder.
std::filesystem::path shelve(const PackedNotebook& packed, const std::filesystem::path& folder);

}  // namespace inkhop
